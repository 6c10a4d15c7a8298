-- From the entry at (-20, 40): weak creatures toward +x, the exit toward -x, a thicket far along
-- +z and the stump king far along -z. Nothing notices a player who stays at the entry.

INSERT INTO _Instance_Entry VALUES
  ('entry', 'hollow_start', 'Entry', transform(-20, 0, 40, -1.5708, 1));

INSERT INTO _Instance_InteractExit VALUES
  (x'5a010000000000000000000000000001', 'exit', 'hollow_to_hub', 's02_lantern_hub', 'hub_gate', 3, transform(-35, 0, 40, 0, 1), -1);

INSERT INTO _Instance_NPC VALUES
  (x'5a010000000000000000000000000002', 's01_old_forager', NULL, NULL, transform(-22, 0, 43, 0, 1), -1);

INSERT INTO _Instance_SpawnPoint VALUES
  ('s01_mossling',   0, transform(-11, 0, 38, 1.5708, 1), -1),
  ('s01_mossling',   0, transform(-11, 0, 43, 1.5708, 1), -1),
  ('s01_mossling',   0, transform(-9,  0, 34, 1.5708, 1), -1),
  ('s01_mossling',   0, transform(-9,  0, 47, 1.5708, 1), -1),
  ('s01_mossling',   0, transform(-7,  0, 40, 1.5708, 1), -1),
  ('s01_puffcap',    0, transform(-14, 0, 53, 0,      1), -1),
  ('s01_stump_king', 0, transform(-20, 0, 0,  3.1416, 1), -1),
  -- Only during the event below.
  ('s01_stump_king', 0, transform(-18, 0, 40, 0,      1), 0);

INSERT INTO _Instance_EventSets VALUES (0, 's01_long_night=true');

INSERT INTO _Instance_SpawnArea VALUES
  ('list_s01_thicket', 0.03, 1, 10, transform(-20, 0, 75, 0, 10));
