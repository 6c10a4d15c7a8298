-- Guilds, the arena, the sticker book and achievements.

ALTER TABLE _Globals ADD COLUMN GuildFoundationRCCost INTEGER DEFAULT 100;
ALTER TABLE _Globals ADD COLUMN GuildFoundationVCCost INTEGER DEFAULT 500;
ALTER TABLE _Globals ADD COLUMN GuildEditNameRCCost INTEGER DEFAULT 50;
ALTER TABLE _Globals ADD COLUMN GuildEditNameVCCost INTEGER DEFAULT 200;

INSERT INTO _Template_MapTemplate VALUES ('s08_duel_ring', 's08_duel_ring', 'PVP', 'Normal', 1);

CREATE TABLE _Template_BattlegroundSettings (Id TEXT PRIMARY KEY, MapName TEXT);
INSERT INTO _Template_BattlegroundSettings VALUES
  ('BestOf3_1v1_01_default', 's08_duel_ring'),
  ('BestOf5_5v5_01_default', 's08_duel_ring'),
  ('CaptureTheFlag_5v5_01',  's08_duel_ring');

INSERT INTO _Template_StatusEffect (Id, StatusEffectDuration, StartModifiers) VALUES
  ('pvp_respawn',      2, NULL),
  ('pvp_invulnerable', 4, NULL),
  ('pvp_freeze',       4, 'ActorFeature:off,Movement,RegularSkills'),
  ('emote_waving',     1, NULL);

INSERT INTO _Template_Item (Id, ItemCategory, StatusEffectId, StatusEffectDuration) VALUES
  ('emote_wave',                    'Emote',       'emote_waving', 5.6),
  ('emote_wave_once',               'OneUseEmote', 'emote_waving', 5.6),
  ('emote_bow',                     'Emote',       'emote_waving', 3),
  ('misc_resurrect_partymember_01', 'Misc',        NULL,           NULL);

CREATE TABLE _Template_Stickerbook (Id TEXT PRIMARY KEY, StickerbookCategoryId INTEGER);
INSERT INTO _Template_Stickerbook VALUES ('mounts', 0), ('emotes', 2);

CREATE TABLE _Template_StickerbookItem (Id TEXT PRIMARY KEY, StickerbookId TEXT, Items TEXT, IsLive INTEGER);
INSERT INTO _Template_StickerbookItem VALUES
  ('snail', 'mounts', 'mount_snail_whistle', 1),
  ('wave',  'emotes', 'emote_wave;',         1),
  ('bow',   'emotes', 'emote_bow',           0);

CREATE TABLE _Template_Achievements (
  Id TEXT PRIMARY KEY, Type TEXT, Param TEXT, Amount INTEGER, Prerequisites TEXT, UnlocksTitle INTEGER,
  ItemTemplateId TEXT, ItemAmount INTEGER, IsAccountAchievement INTEGER, EnabledLive INTEGER, Points INTEGER DEFAULT 10);
INSERT INTO _Template_Achievements
  (Id, Type, Param, Amount, Prerequisites, UnlocksTitle, ItemTemplateId, ItemAmount, IsAccountAchievement, EnabledLive) VALUES
  ('slay_slugs',    'Kill',               's07_slug;S06_Woodlouse',            20, NULL,         1, 'emote_wave', 1,    0, 1),
  ('slay_retired',  'Kill',               'nomob',                             1,  NULL,         0, NULL,         NULL, 0, 1),
  ('see_the_deeps', 'Enter_Map',          's03_root_cellar;s04_deep_roots',    2,  NULL,         0, NULL,         NULL, 1, 1),
  ('end_the_story', 'Quest',              's02-watch',                         1,  NULL,         1, NULL,         NULL, 0, 1),
  ('bounty_hunter', 'Quest',              's02-bounty',                        3,  NULL,         0, NULL,         NULL, 0, 1),
  ('pull_levers',   'Interact',           's05_lever',                         2,  NULL,         0, NULL,         NULL, 0, 1),
  ('find_pearls',   'Pick_Up',            'q_slug_pearl',                      3,  NULL,         0, NULL,         NULL, 0, 1),
  ('wave_twice',    'Use',                'emote_wave;emote_wave_once',        2,  'slay_slugs', 0, NULL,         NULL, 0, 1),
  ('old_warrior',   'Class_Level',        'warrior',                           9,  NULL,         0, NULL,         NULL, 0, 1),
  ('gardener',      'UnlockAchievements', 'slay_slugs;find_pearls',            2,  NULL,         0, NULL,         NULL, 0, 1),
  ('thirty_points', 'Points',             NULL,                                30, NULL,         0, NULL,         NULL, 0, 1),
  ('unreleased',    'Enter_Map',          's01_mossy_hollow',                  1,  NULL,         0, NULL,         NULL, 0, 0),
  ('unknown_type',  'Collect_Mounts',     NULL,                                1,  NULL,         0, NULL,         NULL, 0, 1);
