-- The tables from which a character's numbers are worked out.

-- Above level 20 only every tenth level has a row, and the nearest counts. A rating of one for each
-- level is a chance of 1%.
CREATE TABLE _Template_Progressions (
  Level INTEGER, DamageFactorAbsolute REAL, DamageFactorRelative REAL, ArmorFactorAbsolute REAL,
  ResistanceFactorAbsolute REAL, HealthPointsFactorAbsolute REAL, CriticalFactorAbsolute REAL,
  BlockFactorAbsolute REAL, BlockFactorRelative REAL, CriticalChanceFactor REAL, BlockChanceFactor REAL,
  ArmorDamageReductionValue REAL, ResistanceDamageReductionValue REAL);
INSERT INTO _Template_Progressions
  SELECT n, n, 1, 2 * n, 2 * n, 5 * n, 3 * n, 3 * n, 1 + n / 100.0, 0.01 / n, 0.01 / n, 100 * n, 100 * n
  FROM level WHERE n <= 20 OR n % 10 = 0;

-- A base enchantment's roll is squeezed into its rarity's part of the range.
CREATE TABLE _Template_EnchantmentBaseTiers (
  Tier INTEGER,
  MinPowerFactorCommon REAL, MaxPowerFactorCommon REAL, MinPowerFactorUncommon REAL, MaxPowerFactorUncommon REAL,
  MinPowerFactorMagic REAL, MaxPowerFactorMagic REAL, MinPowerFactorRare REAL, MaxPowerFactorRare REAL,
  MinPowerFactorEpic REAL, MaxPowerFactorEpic REAL, MinPowerFactorUnique REAL, MaxPowerFactorUnique REAL,
  MinPowerFactorSet REAL, MaxPowerFactorSet REAL, MinPowerFactorMythic REAL, MaxPowerFactorMythic REAL);
CREATE TABLE _Template_EnchantmentTiers AS SELECT * FROM _Template_EnchantmentBaseTiers;
INSERT INTO _Template_EnchantmentBaseTiers VALUES
  (0, 0, 0.2, 0.2, 0.4, 0.4, 0.6, 0.6, 0.8, 0.8, 1, 0.8, 1, 0.8, 1, 1, 1),
  (1, 1, 1.2, 1.2, 1.4, 1.4, 1.6, 1.6, 1.8, 1.8, 2, 1.8, 2, 1.8, 2, 2, 2);
INSERT INTO _Template_EnchantmentTiers VALUES
  (0, 0, 0, 0.2, 0.4, 0.3, 0.6, 0.4, 0.8, 0.5, 1, 1, 1, 1, 1, 1, 1.5),
  (1, 0, 0, 0.4, 0.8, 0.6, 1.2, 0.8, 1.6, 1,   2, 2, 2, 2, 2, 2, 3);

CREATE TABLE _Template_ActorAttributes (Id TEXT PRIMARY KEY, LowerLimit REAL, UpperLimit REAL);
INSERT INTO _Template_ActorAttributes VALUES ('MovementSpeed', 1, 12);

CREATE TABLE _Template_ActorVariables (Id TEXT PRIMARY KEY, InitialValue REAL);
INSERT INTO _Template_ActorVariables VALUES ('trample_bleed', -0.1), ('fury', 0.1);

-- As in the game, a set can have two rows that differ only in their Ids.
CREATE TABLE _Template_ItemSet (Id TEXT PRIMARY KEY, SetParts TEXT, Modifiers TEXT);
INSERT INTO _Template_ItemSet VALUES (
  'set_hedge',
  'set_hedge_gloves;set_hedge_mantle;set_hedge_belt;set_hedge_ring|set_hedge_ring_old',
  '2)MaxHealthPoints:0.1,relative;Resistance:2,absolute,All,LevelModifier'
  || '|3)ActorStatusEffect:addAE,gloating,ON:PickUpHealthGlobe;ActorStatusEffect:addAE,cornered,ON:LowHealth,OFF:NotLowHealth'
  || '|4)SkillStatusEffect:addVE,basic,frosted,C:0.5;CoolDown:-0.5,relative,sweep');
INSERT INTO _Template_ItemSet SELECT 'set_hedge_heroic', SetParts, Modifiers FROM _Template_ItemSet;
