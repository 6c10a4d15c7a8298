CREATE TABLE _Template_MapTemplate (
  MapTemplate TEXT, AccessGroup TEXT, AreaType TEXT, MapType TEXT, MapLevel INTEGER);
INSERT INTO _Template_MapTemplate VALUES
  ('s01_mossy_hollow', 's01_mossy_hollow', 'Dungeon',   'Normal', 1),
  ('s02_lantern_hub',  's02_lantern_hub',  'Hub',       'Normal', 1),
  ('s03_root_cellar',  's03_cellar',       'ClosedPVE', 'Normal', 3),
  ('s04_deep_roots',   's04_deep_roots',   'ClosedPVE', 'Heroic', 5),
  ('s05_old_mill',     's05_mill',         'ClosedPVE', 'Normal', 1);

-- Exits and the travel menu name these rows, not maps.
CREATE TABLE _Template_MapAccessGroup (Id TEXT PRIMARY KEY, AccessGroup TEXT, Difficulty INTEGER);
INSERT INTO _Template_MapAccessGroup VALUES
  ('s02_lantern_hub',   's02_lantern_hub', 0),
  ('s03_cellar',        's03_cellar',      0),
  ('s03_cellar_01',     's03_cellar',      1),
  ('s04_deep_roots',    's04_deep_roots',  0),
  ('s04_deep_roots_01', 's04_deep_roots',  1),
  ('s05_mill',          's05_mill',        0),
  ('s05_mill_01',       's05_mill',        1);

CREATE TABLE _Template_MapDifficulty (
  Id TEXT PRIMARY KEY, MonsterLevelPlus INTEGER, Uncommon REAL, Magic REAL, Rare REAL, Epic REAL);
INSERT INTO _Template_MapDifficulty VALUES
  ('0', 0, 45, 20, 5,  0),
  ('1', 1, 40, 40, 20, 0);

-- As in the game, rows that are not live or have no stone are left in the table.
CREATE TABLE _Template_TravelMap (
  Id TEXT PRIMARY KEY, MapLookupIndex INTEGER, IsLive INTEGER, HasTravelPoint INTEGER);
INSERT INTO _Template_TravelMap VALUES
  ('s01_mossy_hollow', 3,  1, 1),
  ('s02_lantern_hub',  40, 1, 1),
  ('s03_cellar',       41, 1, 0),
  ('s04_deep_roots',   42, 0, 1);

CREATE TABLE _Template_Events (
  Id TEXT PRIMARY KEY, MapLocal INTEGER, Map TEXT, StartSignalId TEXT, EndSignalId TEXT,
  MapEventStartDelay REAL, MapEventDuration REAL);
INSERT INTO _Template_Events (Id, MapLocal) VALUES
  ('pw_difficulty_unlock', 0),
  ('s01_long_night',       1);

-- Names match in any letter case, and lists use either separator. The client does not know the last.
INSERT INTO _Template_Events VALUES
  ('s05_wheel_turns', 1, 's05_old_mill',        'S05_Enter',                 NULL,         0, 0),
  ('s05_ambush',      1, 's05_old_mill',        's05_on_bridge',             NULL,         0, 0),
  ('BOSS_spawn',      1, 's05_old_mill_diff_1', 's05_lever',                 's05_killed', 1, 0),
  ('BOSS_death',      1, 's05_old_mill',        's05_never,s05_killed',      NULL,         0, 0),
  ('s05_quest_gift',  1, 's05_old_mill',        's05_after_quest;s05_never', NULL,         0, 0),
  ('s05_rumble',      1, NULL,                  's05_lever',                 NULL,         0, 5);

CREATE TABLE _Template_Signal (
  SignalId TEXT, Enabled INTEGER, SignalType TEXT, EventType TEXT, EventParam TEXT, Map TEXT,
  EventNotRunning TEXT, QuestSolved TEXT);
INSERT INTO _Template_Signal VALUES
  ('s05_enter',       1, 'ClientSignal', 'PlayerEnteredMap',     NULL,          's05_old_mill', NULL,         NULL),
  ('s05_on_bridge',   1, 'MapSignal',    'PlayerHitTrigger',     'Bridge_Trap', 's05_old_mill', NULL,         NULL),
  ('s05_lever',       1, 'ServerSignal', 'PlayerInteractedProp', 'gear_lever',  's05_old_mill', 'BOSS_death', NULL),
  ('s05_killed',      1, 'ServerSignal', 'MonstersEliminated',   's05_miller',  NULL,           NULL,         NULL),
  ('s05_never',       0, 'ServerSignal', 'PlayerEnteredMap',     NULL,          NULL,           NULL,         NULL),
  ('s05_after_quest', 1, 'ServerSignal', 'PlayerEnteredMap',     NULL,          NULL,           NULL,         'q_flour');

CREATE TABLE _Template_StateObject (
  Id TEXT PRIMARY KEY, OneShot INTEGER, IndividualUsage INTEGER, QuestControlled INTEGER,
  InteractOperation TEXT, ChestId TEXT, LootListId TEXT, KeyId TEXT, KeyAmount INTEGER);
INSERT INTO _Template_StateObject VALUES
  ('s05_lever',           1, 0, 0, NULL,                 NULL,         NULL,        NULL,              0),
  ('s05_workbench',       0, 0, 0, 'OpenCraftingWindow', NULL,         NULL,        NULL,              0),
  ('s05_flour_sack',      0, 0, 0, NULL,                 NULL,         NULL,        NULL,              0),
  ('s05_ledger',          1, 0, 1, NULL,                 NULL,         's05_notes', NULL,              0),
  ('s05_cress',           0, 0, 0, NULL,                 NULL,         's05_herbs', NULL,              0),
  ('s05_tea_urn',         1, 0, 0, NULL,                 NULL,         's05_urn',   'potion_moss_tea', 2),
  ('s05_chest',           1, 0, 0, NULL,                 's05_plain',  NULL,        NULL,              0),
  ('s05_chest_magic_01',  1, 0, 0, NULL,                 's05_magic',  NULL,        NULL,              0),
  ('s05_chest_rare_01',   1, 0, 0, NULL,                 's05_rare',   NULL,        NULL,              0),
  ('s05_millers_coffer',  1, 1, 0, NULL,                 's05_coffer', NULL,        NULL,              0);
