-- The four classes. The client fixes the form of the Ids in these tables.

-- Not part of the result: the other scripts join it to give every class its own rows.
CREATE TEMP TABLE class (name, element, health);
INSERT INTO class VALUES
  ('warrior', 'Physical',  220),
  ('mage',    'Ice',       180),
  ('ranger',  'Poison',    190),
  ('dwarf',   'Lightning', 210);

CREATE TEMP TABLE level AS
  WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 110)
  SELECT n FROM counter;

-- The resource returns as a share of its maximum and an amount, here 5 of 100 in each second.
CREATE TABLE _Template_Player (
  Id TEXT PRIMARY KEY, CharClass TEXT, Resistances TEXT, RunSpeed REAL, Armor REAL,
  SkillSpeedMin REAL, ClassHitpointsFactor REAL, HitPointsRegeneration REAL, HitPointsRegFrequency REAL,
  SkillResourceRegeneration REAL, AbsoluteSkillResourceRegeneration REAL,
  SkillResourceRegFrequency REAL, SkillResourceRegDelay REAL);
INSERT INTO _Template_Player
  SELECT 'human_male_' || name, name, 'Fire:5;Ice:5;Lightning:5;Poison:5;DarkMagic:5', 5, 10,
    0.5, health / 200.0, 2, 2, 0.02, 0.5, 0.5, iif(name = 'ranger', 2, 0)
  FROM class;

CREATE TABLE _Template_RemotePlayer (Id TEXT PRIMARY KEY, AnimSet TEXT);
INSERT INTO _Template_RemotePlayer
  SELECT 'remote_human_male_' || name, 'sample_' || name || '_animations' FROM class;

-- Levels start at 0, 100, 300, 600, 1000... experience.
CREATE TABLE _Template_XPLevels (
  CharClass TEXT, Level INTEGER, LevelXP INTEGER, BaseHP REAL, BaseDamage REAL, BaseMana REAL);
INSERT INTO _Template_XPLevels
  SELECT name, n, 50 * n * (n - 1), health + 30 * (n - 1), 12 + 3 * (n - 1), 100
  FROM class CROSS JOIN level;

CREATE TABLE _Template_StartEquipment (Id TEXT PRIMARY KEY, Items TEXT, CharGenItems TEXT);
INSERT INTO _Template_StartEquipment (Id, Items) VALUES
  ('warrior_default_equipment', 'warrior_cudgel;warrior_buckler;potion_moss_tea:5;mount_snail_whistle'),
  ('mage_default_equipment',    'mage_twig_wand;mage_dry_leaf;potion_moss_tea:5;mount_snail_whistle'),
  ('ranger_default_equipment',  'ranger_reed_bow;potion_moss_tea:5;mount_snail_whistle'),
  ('dwarf_default_equipment',   'dwarf_spanner;dwarf_tin_lamp;potion_moss_tea:5;mount_snail_whistle');

-- MaxBlockDamageReduction is left out, as a limit may be.
CREATE TABLE _Globals (
  RespawnCost INTEGER, InstantRespawnCost INTEGER,
  CriticalDamageBonus REAL, MaxCriticalDamage REAL, MaxCriticalChance REAL, MaxBlockChance REAL,
  MaxArmorDamageReduction REAL, MaxResistanceDamageReduction REAL,
  VCRespecCostsPerPoint REAL, UnlockPreselectionCost TEXT);
INSERT INTO _Globals VALUES (10, 30, 2, 4, 0.8, 0.6, 0.75, 0.8, 12.5, '20;40;80;160');
