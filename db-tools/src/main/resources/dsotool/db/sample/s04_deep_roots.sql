-- A heroic map, with no file of variants. Its densities ask for thousands of creatures, as those of
-- the game's large maps do.

INSERT INTO _Instance_Entry VALUES
  ('entry', '', '', 'Entry', transform(0, -28, 200, 0, 1));

INSERT INTO _Instance_InteractExit (Guid, Id, Name, ExitURL, EntryName, Transform) VALUES
  (x'5a040000000000000000000000000001', 'exit', 'roots_to_hub', 's02_lantern_hub', 'Respawnpoint', transform(0, -28, 194, 0, 1));

INSERT INTO _Instance_SpawnArea VALUES
  ('list_s04_all', 0.05, 1, 60, transform(0, 0, 230, 0, 240), 7),
  ('list_s04_all', 0.05, 1, 60, transform(0, 0, 230, 0, 240), 8),
  ('',             0,    2, 0,  transform(0, 0, 200, 0, 40),  0);
