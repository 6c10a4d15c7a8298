-- A town: no creatures, and a way back to the hollow.

INSERT INTO _Instance_Entry VALUES
  ('entry', 'hub_gate',   'Entry',        transform(50, 0, -10, 0, 1)),
  ('entry', 'hub_shrine', 'Respawnpoint', transform(58, 0, -4,  0, 1));

INSERT INTO _Instance_InteractExit VALUES
  (x'5a020000000000000000000000000001', 'exit', 'hub_to_hollow', 's01_mossy_hollow', 'hollow_start', 3, transform(50, 0, -18, 0, 1), -1);

INSERT INTO _Instance_NPC VALUES
  (x'5a020000000000000000000000000002', 's02_lamplighter', NULL, 'banker', transform(54, 0, -6, 1.5708, 1), -1);
