-- The story's tutorial. It has no exit until its quest is handed in, and the scout who takes that
-- back comes only when the wave is beaten.

INSERT INTO _Instance_Entry VALUES ('entry', 'Respawnpoint', '', 'Entry', transform(0, 0, 0, 0, 1));

INSERT INTO _Instance_Events VALUES ('s06_wave'), ('s06_scout_arrives'), ('s06_exit_opens');

INSERT INTO _Instance_EventSets VALUES
  (0, 's06_wave=True'), (1, 's06_scout_arrives=True'), (2, 's06_exit_opens=True');

INSERT INTO _Instance_InteractExit (Guid, Id, Name, ExitURL, EntryName, Transform, EventSetRow) VALUES
  (x'5a060000000000000000000000000001', 'exit', 'burrow_to_garden', 's07_walled_garden', '', transform(18, 0, 6, 0, 1), 2);

INSERT INTO _Instance_NPC VALUES
  (x'5a060000000000000000000000000002', 's06_warden', NULL, NULL, transform(3,  0, 2, 0, 1), -1),
  (x'5a060000000000000000000000000003', 's06_scout',  NULL, NULL, transform(14, 0, 4, 0, 1), 1);

INSERT INTO _Instance_TriggerVolume VALUES ('volume_1', 'volume', transform(10, 0, 0, 0.5, 3), -1, 'S06_Deep_End');

INSERT INTO _Instance_SpawnPoint (_ID, NpcId, Transform, EventSetRow) VALUES
  ('wave_1', 's06_woodlouse', transform(13, 0, -2, 0, 1), 0),
  ('wave_2', 's06_woodlouse', transform(13, 0, 2,  0, 1), 0);
