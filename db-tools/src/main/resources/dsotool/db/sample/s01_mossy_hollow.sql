-- From the entry at (-20, 40): weak creatures toward +x, the exit toward -x, a thicket far along
-- +z and the stump king far along -z. Nothing notices a player who stays at the entry.

-- The usual entry is the one that is called Respawnpoint in any of its three names.
INSERT INTO _Instance_Entry VALUES
  ('entry', 'hollow_ledge', '',             'Entry',   transform(-30, 0, 30, 0,       1)),
  ('entry', 'Respawnpoint', 'hollow_start', 'Respawn', transform(-20, 0, 40, -1.5708, 1));

INSERT INTO _Instance_TravelPoint VALUES
  ('general_travel_point', 'active', transform(-24, 0, 37, 0, 1));

-- The access table leaves the _00 off.
INSERT INTO _Instance_InteractExit (Guid, Id, Name, ExitURL, EntryName, Transform) VALUES
  (x'5a010000000000000000000000000001', 'exit', 'hollow_to_hub', 's02_lantern_hub_00', 'hub_gate', transform(-35, 0, 40, 0, 1)),
  (x'5a010000000000000000000000000003', 'exit', 'hollow_to_burrow', 's06_start_burrow', '', transform(-27, 0, 48, 0, 1));

INSERT INTO _Instance_EventSets VALUES
  (0, 's01_long_night=true'),
  -- There from the start, since no event has to bring it.
  (1, 'S01_Long_Night=False');

INSERT INTO _Instance_NPC VALUES
  (x'5a010000000000000000000000000002', 's01_old_forager', NULL, NULL, transform(-22, 0, 43, 0, 1), 1);

INSERT INTO _Instance_SpawnPoint (_ID, NpcId, Transform, EventSetRow) VALUES
  ('spawn_1',        's01_mossling',   transform(-11, 0, 38, 1.5708, 1), -1),
  ('spawn_2',        's01_mossling',   transform(-11, 0, 43, 1.5708, 1), -1),
  ('spawn_3',        's01_mossling',   transform(-9,  0, 34, 1.5708, 1), -1),
  ('spawn_4',        's01_mossling',   transform(-9,  0, 47, 1.5708, 1), -1),
  ('spawn_5',        's01_mossling',   transform(-7,  0, 40, 1.5708, 1), -1),
  ('s01_puffcap',    '',               transform(-14, 0, 53, 0,      1), -1),
  ('spawn_6',        's01_stump_king', transform(-20, 0, 0,  3.1416, 1), -1),
  ('spawn_at_night', 's01_stump_king', transform(-18, 0, 40, 0,      1), 0);

-- The middle of a box need not be at the height of the ground.
INSERT INTO _Instance_SpawnArea VALUES
  ('list_s01_thicket', 0.03, 1, 10, transform(-20, 4, 75, 0, 10), 0);
