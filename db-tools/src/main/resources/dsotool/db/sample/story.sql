-- What the quests of quests.xml need in the database.

INSERT INTO _Template_MapTemplate VALUES
  ('s06_start_burrow',  's06_start_burrow',  'ClosedPVE', 'Normal', 1),
  ('s07_walled_garden', 's07_walled_garden', 'ClosedPVE', 'Normal', 2);

CREATE TABLE _Template_Chapter (Id TEXT PRIMARY KEY, ActId TEXT);
INSERT INTO _Template_Chapter VALUES
  ('act_00_chapter_10', 'act_00'), ('act_10_chapter_10', 'act_10'), ('act_10_chapter_20', 'act_10');

INSERT INTO _Template_Monster (Id, Rank, XPForKill, HitPoints, MinDamage, MaxDamage, RunSpeed, AggroRange, Skills) VALUES
  ('s06_woodlouse',          'Rank_monster',  20, 20, 1, 2, 3, 6, 'MosslingNip'),
  ('s06_q_champion_weevil',  'Rank_champion', 20, 20, 2, 3, 3, 6, 'MosslingNip'),
  ('s07_slug',               'Rank_monster',  20, 20, 1, 2, 2, 5, 'MosslingNip'),
  ('s07_q_shed_spider',      'Rank_monster',  20, 20, 1, 2, 4, 6, 'MosslingNip');

INSERT INTO _Template_Item (Id, ItemCategory) VALUES
  ('q_moss_sample', 'QuestItem'), ('q_slug_pearl', 'QuestItem'), ('q_shed_key', 'QuestItem');

INSERT INTO _Template_StateObject (Id, OneShot, QuestControlled) VALUES ('s07_weed', 1, 1), ('s07_shed_door', 1, 0);

INSERT INTO _Template_Events (Id, MapLocal, Map, StartSignalId) VALUES
  ('s06_wave',          1, 's06_start_burrow', 's06_looked;s06_back_for_wave'),
  ('s06_scout_arrives', 1, 's06_start_burrow', 's06_wave_beaten;s06_back_when_done'),
  ('s06_exit_opens',    1, 's06_start_burrow', 's06_handed_in;s06_back_when_done');

-- An instance starts afresh at each visit, so two signals bring it up to the player's quests.
ALTER TABLE _Template_Signal ADD COLUMN QuestAccepted TEXT;
ALTER TABLE _Template_Signal ADD COLUMN QuestTaskDone TEXT;
INSERT INTO _Template_Signal (SignalId, Enabled, SignalType, EventType, EventParam, Map, QuestAccepted, QuestTaskDone, QuestSolved) VALUES
  ('s06_wave_beaten',    1, 'ServerSignal', 'MonstersEliminated', 's06_woodlouse', 's06_start_burrow',  NULL,           NULL,                NULL),
  ('s06_handed_in',      1, 'ServerSignal', 'PlayerClosedQuest',  's06-start-02',  's06_start_burrow',  NULL,           NULL,                NULL),
  ('s06_back_for_wave',  1, 'ClientSignal', 'PlayerEnteredMap',   NULL,            's06_start_burrow',  's06-start-02', 's06-start-02:look', NULL),
  ('s06_back_when_done', 1, 'ClientSignal', 'PlayerEnteredMap',   NULL,            's06_start_burrow',  NULL,           NULL,                's06-start-02'),
  ('s07_entered',        1, 'ClientSignal', 'PlayerEnteredMap',   NULL,            's07_walled_garden', NULL,           NULL,                NULL);
