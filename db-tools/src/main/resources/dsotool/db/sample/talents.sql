-- A talent is its effect, stacked once for each rank.
INSERT INTO _Template_StatusEffect (Id, MaxStackSize, StartModifiers) VALUES
  ('tal_vigour',      6, 'MaxHealthPoints:0.04,relative'),
  ('tal_fury',        1, 'Damage:$fury,relative'),
  ('tal_fury_ranks',  2, 'ActorVariable:0.05,absolute,fury'),
  ('tal_stunning',    4, 'SkillStatusEffect:modVE,sweep,dazed,C:0.25<absolute'),
  ('tal_thrift',      1, 'ResourceCost:-0.5,relative,lob;BulletCount:2,absolute,lob;SkillRange:0.5,relative,stomp;SkillTiming:0.25,relative,stomp'),
  ('tal_heavy_hand',  5, 'SkillDamage:0.1,relative,basic'),
  ('tal_keen_eye',    5, 'CriticalValue:2,absolute,LevelModifier;ActorStatusEffect:addAE,second_wind,ON:HitCritical'),
  ('tal_lingering',   1, 'StatusEffectGroupDuration:0.5,relative,harm;SkillStatusEffect:addVE,basic,stung,ON:HitFrost'),
  ('tal_lore',        5, 'XPGain:0.02,relative'),
  ('tal_deep_breath', 5, 'MaxSkillResource:4,absolute;SkillResourceRegeneration:0.005,relative'),
  ('tal_bulwark',     1, 'ActorStatusEffect:addAE,sheltered,ON:HitBlocked,C:0.1'),
  ('tal_renown',      3, 'WeaponDamageFactor:0.05,relative');

CREATE TABLE _Template_SkillTalent (
  Id TEXT PRIMARY KEY, CharClass TEXT, UnlockLevel INTEGER, MaxLevel INTEGER, UnlockCosts INTEGER,
  CostsPerLevel REAL, CostsPerLevelMultiplier REAL, BaseStatusEffectId TEXT, StackStatusEffectId TEXT);
INSERT INTO _Template_SkillTalent VALUES
  ('talent_vigour',     NULL,      2, 5, 1, 1, 0,   'tal_vigour',     'tal_vigour'),
  ('talent_fury',       NULL,      3, 3, 2, 1, 0.5, 'tal_fury',       'tal_fury_ranks'),
  ('talent_stunning',   NULL,      3, 4, 1, 1, 0,   'tal_stunning',   NULL),
  ('talent_thrift',     NULL,      4, 1, 3, 0, 0,   'tal_thrift',     NULL),
  ('talent_keen_eye',   NULL,      5, 5, 1, 1, 0,   'tal_keen_eye',   NULL),
  ('talent_lingering',  NULL,      6, 1, 2, 0, 0,   'tal_lingering',  NULL),
  ('talent_heavy_hand', 'warrior', 2, 5, 1, 2, 1,   'tal_heavy_hand', NULL);

CREATE TABLE _Template_Talents (
  Id TEXT PRIMARY KEY, TalentCategory TEXT, CategoryTemplate TEXT, MaxLevel INTEGER, UnlockCosts INTEGER,
  CostsPerLevel REAL, CostsPerLevelMultiplier REAL, BaseStatusEffectId TEXT, StackStatusEffectId TEXT);
INSERT INTO _Template_Talents VALUES
  ('talent_lore',        'Knowledge', 'branch_mind', 5, 1, 1, 0, 'tal_lore',        NULL),
  ('talent_deep_breath', 'Knowledge', 'branch_body', 5, 1, 1, 0, 'tal_deep_breath', NULL);

CREATE TABLE _Template_Trait (
  Id TEXT PRIMARY KEY, StatusEffectId TEXT, TalentCategory TEXT, UnlockCosts INTEGER, UnlockLevel INTEGER);
INSERT INTO _Template_Trait VALUES ('trait_bulwark', 'tal_bulwark', 'Group', 2, 5);

CREATE TABLE _Template_FocusTalent (Id TEXT PRIMARY KEY, StatusEffectId TEXT, TalentCategory TEXT);
INSERT INTO _Template_FocusTalent VALUES ('focus_renown', 'tal_renown', 'Fame');

-- Two skill points at each level after the first, and one other point for each 100 of its experience.
CREATE TABLE _Template_TalentXPLevelSkill (Level INTEGER, TalentPointsGranted INTEGER);
INSERT INTO _Template_TalentXPLevelSkill SELECT n, iif(n = 1, 0, 2) FROM level;

CREATE TABLE _Template_TalentXPLevel (TalentCategory TEXT, Level INTEGER, XP INTEGER, TalentPointsGranted INTEGER);
INSERT INTO _Template_TalentXPLevel
  SELECT column1, n, 100 * n, 1 FROM (VALUES ('Knowledge'), ('Group'), ('Fame')) CROSS JOIN level WHERE n <= 10;

CREATE TABLE _Template_DynamicLevelCosts (Level INTEGER, RespecVCCostMultiplier REAL);
INSERT INTO _Template_DynamicLevelCosts SELECT n, n * n / 4.0 FROM level;

CREATE TABLE _Template_Privileges (Id TEXT PRIMARY KEY, NumTalentSets INTEGER);
INSERT INTO _Template_Privileges VALUES ('Premium', 4), ('NoPrivileges', 2);
