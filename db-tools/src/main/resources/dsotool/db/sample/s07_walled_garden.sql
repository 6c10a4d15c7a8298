-- The story's dungeon. None of the creatures that its quest names is placed here.

INSERT INTO _Instance_Entry VALUES ('entry', '', 'garden_door', 'Entry', transform(2, 0, 4, 0, 1));

INSERT INTO _Instance_InteractExit (Guid, Id, Name, ExitURL, EntryName, Transform) VALUES
  (x'5a070000000000000000000000000001', 'exit', 'garden_to_hub', 's02_lantern_hub', 'hub_gate', transform(32, 0, 26, 0, 1));

INSERT INTO _Instance_NPC VALUES
  (x'5a070000000000000000000000000002', 's07_gardener', NULL, NULL, transform(30, 0, 20, 0, 1), -1);

INSERT INTO _Instance_TriggerVolume VALUES ('volume_1', 'volume', transform(20, 0, 4, 0, 4), -1, 's07_sundial');

INSERT INTO _Instance_SpawnPoint (_ID, NpcId, Transform) VALUES ('s07_shed_anchor', '', transform(33, 0, 12, 0, 1));

-- Several props share one name.
INSERT INTO _Instance_StateObject VALUES
  ('s07_weeds', 's07_weed', x'5a070000000000000000000000000003', transform(8,  0, 2, 0, 1), -1),
  ('s07_weeds', 's07_weed', x'5a070000000000000000000000000004', transform(12, 0, 6, 0, 1), -1),
  ('s07_weeds', 's07_weed', x'5a070000000000000000000000000005', transform(26, 0, 2, 0, 1), -1);

INSERT INTO _Instance_StateObjectSpawnPoint VALUES ('s07_shed', 's07_shed_door', 0, 0, transform(34, 0, 10, 0, 1), -1);
