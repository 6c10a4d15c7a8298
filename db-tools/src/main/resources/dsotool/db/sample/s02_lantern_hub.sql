-- A town: no creatures, a way back to the hollow, and ways to the cellar and the mill.

INSERT INTO _Instance_Entry VALUES
  ('entry',       'hub_gate', '',           'Entry',   transform(50, 0, -10, 0, 1)),
  ('entry',       '',         'hub_shrine', 'Respawn', transform(58, 0, -4,  0, 1)),
  ('cellar_door', '',         '',           'Entry',   transform(62, 0, -12, 0, 1));

INSERT INTO _Instance_TravelPoint VALUES
  ('general_travel_point', 'active', transform(46, 0, -6, 0, 1));

-- The cellar has a row for each difficulty, at one place. The well is shut.
INSERT INTO _Instance_InteractExit (Guid, Id, Name, ExitURL, EntryName, Transform, State, ParentNodeIndex) VALUES
  (x'5a020000000000000000000000000001', 'exit', 'hub_to_hollow',    's01_mossy_hollow', 'hollow_start', transform(50, 0, -18, 0, 1), 'active',   0),
  (x'5a020000000000000000000000000003', 'exit', 'hub_to_cellar_00', 's03_cellar_00',    'cellar_steps', transform(66, 0, -12, 0, 1), 'active',   4),
  (x'5a020000000000000000000000000004', 'exit', 'hub_to_cellar_01', 's03_cellar_01',    'cellar_steps', transform(66, 0, -12, 0, 1), 'active',   5),
  (x'5a020000000000000000000000000005', 'hub_well', '',             's04_deep_roots',   '',             transform(40, 0, -14, 0, 1), 'inactive', 0),
  (x'5a020000000000000000000000000007', 'exit', 'hub_to_mill_00',   's05_mill_00',      'mill_yard',    transform(72, 0, 10,  0, 1), 'active',   6),
  (x'5a020000000000000000000000000008', 'exit', 'hub_to_mill_01',   's05_mill_01',      'mill_yard',    transform(72, 0, 10,  0, 1), 'active',   7);

INSERT INTO _Instance_NPC VALUES
  (x'5a020000000000000000000000000002', 's02_lamplighter', 's02_vault', 'banker',    transform(54, 0, -6, 1.5708, 1), -1),
  (x'5a020000000000000000000000000006', 's02_tea_seller',  's02_teas',  'alchemist', transform(60, 0, 6,  3.1416, 1), -1);
