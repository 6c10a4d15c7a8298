-- A scripted dungeon. The lever in the gallery brings the miller to the loft, and there is no exit
-- until he is dead. SampleMeshes has the ground.

-- Authored heights are rough: this entry lies under its ground.
INSERT INTO _Instance_Entry VALUES
  ('entry', '', 'mill_yard', 'Entry', transform(6, -1.2, 6, -1.5708, 1));

INSERT INTO _Instance_Events VALUES
  ('s05_wheel_turns'), ('s05_ambush'), ('BOSS_spawn'), ('BOSS_death'), ('s05_quest_gift');

INSERT INTO _Instance_EventSets VALUES
  (0, 'boss_spawn=True'),
  (1, 'BOSS_death=True'),
  (2, 's05_ambush=True'),
  (3, 'BOSS_death=False'),
  (4, 's05_quest_gift=True');

INSERT INTO _Instance_InteractExit (Guid, Id, Name, ExitURL, EntryName, Transform, EventSetRow, ParentNodeIndex) VALUES
  (x'5a050000000000000000000000000001', 'exit', 'mill_to_hub', 's02_lantern_hub', 'hub_gate', transform(26, 6, -30, 0, 1), 1, 1);

INSERT INTO _Instance_NPC VALUES
  (x'5a050000000000000000000000000002', 's05_freed_apprentice', NULL, NULL, transform(20, 6, -28, 0, 1), 1);

-- On the bridge. The passage below runs through its footprint, but not through the box.
INSERT INTO _Instance_TriggerVolume VALUES ('bridge_trap', 'volume', transform(26, 7, 6, 0, 4), -1, NULL);

-- The miller's row is there twice, the rat at 62 stands beside the mesh, and the statue on an island.
INSERT INTO _Instance_SpawnPoint (_ID, NpcId, Transform, EventSetRow) VALUES
  ('boss',     's05_miller',         transform(26, 6, -24, 0,      1), 0),
  ('boss',     's05_miller',         transform(26, 6, -24, 0,      1), 0),
  ('ambush_1', 's05_rat',            transform(26, 5, 0,   0,      1), 2),
  ('ambush_2', 's05_rat',            transform(26, 5, -4,  0,      1), 2),
  ('stray',    's05_rat',            transform(62, 0, -2,  0,      1), -1),
  ('statue',   's05_statue',         transform(66, 0, 6,   1.5708, 1), -1),
  ('trap',     's05_dart_trap',      transform(42, 0, -3,  3.1416, 1), 3),
  ('hard',     's05_bloodshed_ogre', transform(50, 0, 6,   0,      1), -1);

-- One low box covers the whole map, most of which cannot be walked on.
ALTER TABLE _Instance_SpawnArea ADD COLUMN MinChampionSpawn INTEGER;
ALTER TABLE _Instance_SpawnArea ADD COLUMN MaxChampionSpawn INTEGER;
INSERT INTO _Instance_SpawnArea VALUES
  ('entrance_rat', 0.01, 1, 600, transform(34, 0, 0,   0, 80), 0, 1, 1),
  ('',             0,    5, 0,   transform(6,  0, 6,   0, 28), 0, 0, 0),
  ('',             0,    5, 0,   transform(26, 6, -22, 0, 24), 0, 0, 0);

-- Three chests stand on one spot. Nobody can use the sack, and the ledger is a quest's.
INSERT INTO _Instance_StateObject VALUES
  ('gear_lever', 's05_lever',          x'5a050000000000000000000000000003', transform(34,   6, 30,   0, 1), -1),
  ('bench',      's05_workbench',      x'5a050000000000000000000000000004', transform(3,    0, 10,   0, 1), -1),
  ('sack',       's05_flour_sack',     x'5a050000000000000000000000000005', transform(9,    0, 2,    0, 1), -1),
  ('ledger',     's05_ledger',         x'5a050000000000000000000000000006', transform(2,    0, 2,    0, 1), -1),
  ('urn',        's05_tea_urn',        x'5a050000000000000000000000000007', transform(10,   0, 10,   0, 1), -1),
  ('chest',      's05_chest',          x'5a050000000000000000000000000008', transform(57,   0, 13,   0, 1), -1),
  ('chest',      's05_chest_magic_01', x'5a050000000000000000000000000009', transform(57.4, 0, 13,   0, 1), -1),
  ('chest',      's05_chest_rare_01',  x'5a05000000000000000000000000000a', transform(57,   0, 13.6, 0, 1), -1),
  ('retired',    's05_no_template',    x'5a05000000000000000000000000000b', transform(5,    0, 5,    0, 1), -1);

INSERT INTO _Instance_StateObjectSpawnPoint VALUES
  ('cress',  's05_cress',          1, 12, transform(16, 0, 5,   0, 1), 3),
  ('coffer', 's05_millers_coffer', 1, 0,  transform(32, 6, -28, 0, 1), 1),
  ('gift',   's05_chest',          1, 0,  transform(6,  0, 9,   0, 1), 4);
