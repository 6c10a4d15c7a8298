CREATE TABLE _Template_Monster (
  Id TEXT PRIMARY KEY, Rank TEXT, CharLevel INTEGER DEFAULT 1, XPForKill INTEGER,
  HitPoints REAL, Shield REAL DEFAULT 0, Armor REAL, MinDamage REAL, MaxDamage REAL, Resistances TEXT,
  RunSpeed REAL, AggroRange REAL, EscapeRange REAL DEFAULT 20, TravelDistance REAL DEFAULT 2,
  CapsuleRadius REAL DEFAULT 0.3, ActorShapeId TEXT DEFAULT 'default',
  AttackInterval REAL DEFAULT 1, DeathDuration REAL DEFAULT 1,
  DespawnDuration REAL DEFAULT 3, Skills TEXT, PermanentStatusEffect TEXT, BehaviorType TEXT,
  Obsolete INTEGER DEFAULT 0, DropChance REAL, LootStackSize INTEGER, PrivilegedLootDropChance REAL,
  SummonMonsterId TEXT, SummonMonsterAmount INTEGER, SummonMonsterLimit INTEGER);

-- As in the game, a creature's Id starts like that of its map.
INSERT INTO _Template_Monster
  (Id, Rank, XPForKill, HitPoints, Armor, MinDamage, MaxDamage, Resistances, RunSpeed, AggroRange, Skills, PermanentStatusEffect)
VALUES
  ('s01_mossling',   'Rank_monster', 50, 38,  0,  3,  5,  NULL,                    3.5, 5, 'MosslingNip',     NULL),
  ('s01_puffcap',    'Rank_monster', 60, 36,  0,  3,  4,  'Poison:10',             2.5, 7, 'PuffcapSpit',     NULL),
  ('s01_stump_king', 'Rank_boss',    80, 200, 50, 40, 50, 'Poison:40;DarkMagic:20', 4.5, 7, 'StumpKingSlam:1', 'barkskin'),
  ('s03_grub',       'Rank_monster', 40, 30,  0,  2,  4,  NULL,                    3,   5, 'MosslingNip',     NULL),
  ('s03_root_boar',  'Rank_boss',    60, 60,  10, 3,  5,  NULL,                    4,   7, 'BoarCharge;BoarSulk;BoarClod;BoarHail', NULL),
  ('s04_rootling',   'Rank_monster', 40, 30,  0,  2,  4,  NULL,                    3,   5, 'PuffcapSpit',     NULL);

-- The statue and the trap have a speed, and never walk.
INSERT INTO _Template_Monster
  (Id, Rank, XPForKill, HitPoints, MinDamage, MaxDamage, RunSpeed, AggroRange, Skills, PermanentStatusEffect, BehaviorType)
VALUES
  ('s05_rat',            'Rank_monster',  30, 12, 1, 2, 4, 6,  'MosslingNip', NULL,               'MeleeStrategy'),
  ('s05_moth',           'Rank_monster',  30, 12, 1, 2, 4, 6,  'PuffcapSpit', NULL,               'RangedStrategy'),
  ('s05_miller',         'Rank_boss_01',  60, 20, 2, 3, 4, 9,  'MosslingNip', NULL,               'MeleeStrategy'),
  ('s05_bloodshed_ogre', 'Rank_boss_01',  60, 99, 9, 9, 4, 9,  'MosslingNip', NULL,               'MeleeStrategy'),
  ('s05_statue',         'Rank_sentinel', 30, 12, 1, 1, 4, 8,  'PuffcapSpit', NULL,               'StaticStrategy'),
  ('s05_dart_trap',      'Rank_sentinel', 0,  1,  1, 1, 4, 10, 'PuffcapSpit', 'e_mark_no_damage', 'NoTurnStaticStrategy');

-- Reach goes by the shape, and not by CapsuleRadius.
UPDATE _Template_Monster SET ActorShapeId = 'large' WHERE Id = 's01_stump_king';
UPDATE _Template_Monster SET ActorShapeId = 'giant' WHERE Id = 's03_root_boar';

-- Rows that look like a map's creatures, and must never fill its areas.
INSERT INTO _Template_Monster (Id, Rank, HitPoints, MaxDamage, Skills, Obsolete) VALUES
  ('s03_q_lost_grub', 'Rank_monster', 5, 1, 'MosslingNip', 0),
  ('s03_dummy',       'Rank_monster', 5, 1, 'MosslingNip', 0),
  ('s03_old_grub',    'Rank_monster', 5, 1, 'MosslingNip', 1),
  ('s03_grub_egg',    'Rank_monster', 5, 1, NULL,          0);

-- What players summon. The turret has a speed, and never walks.
INSERT INTO _Template_Monster (Id, Rank, HitPoints, MinDamage, MaxDamage, RunSpeed, Skills, PermanentStatusEffect) VALUES
  ('summon_beetle',       'Rank_monster', 20, 3, 4, 5, 'MosslingNip', NULL),
  ('summon_thorn_turret', 'Rank_monster', 20, 2, 3, 4, 'TurretSpray', 'short_lived');

-- She has a shield, calls for help, and always drops something. The console can spawn her.
INSERT INTO _Template_Monster
  (Id, Rank, XPForKill, HitPoints, Shield, MinDamage, MaxDamage, RunSpeed, AggroRange, Skills,
   DropChance, LootStackSize, PrivilegedLootDropChance, SummonMonsterId, SummonMonsterAmount, SummonMonsterLimit)
VALUES ('grub_queen', 'Rank_boss', 60, 30, 4, 2, 3, 3, 7, 'QueenCall;MosslingNip', 1, 10, 1, 's03_grub', 2, 4);

CREATE TABLE _Template_MonsterRanks (
  Id TEXT PRIMARY KEY, HealthPointsFactor REAL, MinDamageFactor REAL, MaxDamageFactor REAL,
  ResistanceFactor REAL, XPForKillFactor REAL);
INSERT INTO _Template_MonsterRanks VALUES
  ('Rank_monster', 1, 1, 1, 1,   1),
  ('Rank_boss',    5, 2, 2, 1.5, 10),
  ('Rank_boss_01', 5, 2, 2, 1.5, 10),
  ('Rank_champion', 3, 1.5, 1.5, 1, 4);

CREATE TABLE _Template_MonsterLvlCurves (
  Level INTEGER, ScalingMonsterHP REAL, ScalingMonsterShield REAL, ScalingMonsterDamage REAL,
  ResistancesProgression REAL);
INSERT INTO _Template_MonsterLvlCurves
  SELECT n, (n + 3) / 4.0, 1, (n + 7) / 8.0, (n + 15) / 16.0 FROM level;

CREATE TABLE _Template_XpFactors (ActorLevel INTEGER, MonsterXPFactor REAL);
INSERT INTO _Template_XpFactors SELECT n, (n + 1) / 2.0 FROM level;

CREATE TABLE _Template_DifficultyFactors (
  Id TEXT PRIMARY KEY, MonsterHP REAL, MonsterShield REAL, MonsterDMG REAL, DefenseMultiplier REAL,
  XPGain REAL, VCStackSize REAL, RCStackSize REAL);
INSERT INTO _Template_DifficultyFactors VALUES
  ('0', 1, 1, 1, 1,   1, 1, 1),
  ('1', 3, 3, 2, 1.5, 2, 3, 2);
