-- A dungeon with two difficulties. s03_root_cellar.mvr says which node belongs to which.

INSERT INTO _Instance_Entry VALUES
  ('entry', '', 'cellar_steps', 'Entry', transform(-110, -6, 60, 1.5708, 1));

-- The heroic map is named at difficulty 0, at which the client cannot enter it.
INSERT INTO _Instance_InteractExit (Guid, Id, Name, ExitURL, EntryName, Transform, EventSetRow, ParentNodeIndex) VALUES
  (x'5a030000000000000000000000000001', 'cellar_to_hub', '',        's02_lantern_hub', 'cellar_door', transform(-116, -6, 60, 0, 1), -1, 0),
  (x'5a030000000000000000000000000002', 'exit', 'cellar_to_roots',  's04_deep_roots',  '',            transform(-110, -6, 52, 0, 1), 0,  1);

-- The map's access group counts as a running event.
INSERT INTO _Instance_EventSets VALUES (0, 's03_cellar=True;s03_flood=False');

INSERT INTO _Instance_SpawnPoint (_ID, NpcId, Transform, ParentNodeIndex) VALUES
  ('s03_boar_anchor', '',              transform(-60, -6, 66, 0, 1), 0),
  ('keeper',          's03_grub',      transform(-60, -6, 60, 0, 1), 2),
  ('keeper',          's03_root_boar', transform(-60, -6, 60, 0, 1), 3);

-- One box for each difficulty covers the map. The empty list keeps the steps clear.
INSERT INTO _Instance_SpawnArea VALUES
  ('list_s03_grubs', 0.004, 1,   30, transform(-90,  9, 60, 0, 60), 2),
  ('list_s03_grubs', 0.008, 1,   30, transform(-90,  9, 60, 0, 60), 3),
  ('',               0,     5,   0,  transform(-110, 0, 60, 0, 36), 0),
  ('list_s03_swarm', 1,     999, 30, transform(-64,  0, 86, 0, 4),  0);
