CREATE TABLE _Template_SkillBullet (
  Id TEXT PRIMARY KEY, Velocity REAL, BulletRadius REAL, LifeTime REAL);
INSERT INTO _Template_SkillBullet VALUES
  ('bullet_swift', 24, 0.4, 0.6),
  ('bullet_heavy', 14, 0.8, 1.0),
  ('bullet_burst', 14, 0,   1.0);

CREATE TABLE _Template_Trap (
  Id TEXT PRIMARY KEY, LifeTime REAL, TripRadius REAL, StatusEffectId TEXT, TripperStatusEffect TEXT);
INSERT INTO _Template_Trap VALUES ('trap_burr', 20, 1, NULL, 'dazed');

CREATE TABLE _Template_Skill (
  Id TEXT PRIMARY KEY, CharClass TEXT, UnlockLevel INTEGER DEFAULT 1,
  SkillType TEXT, TargetingType TEXT, AttackRange REAL, HitRange REAL, Angle REAL,
  HitFrame INTEGER DEFAULT 5, SkillUnblockFrame INTEGER DEFAULT 10,
  MotionUnblockFrame INTEGER DEFAULT 8, LoopStartFrame INTEGER DEFAULT 0,
  CoolDown REAL DEFAULT 0, CoolDownCategory TEXT,
  ResourceCost REAL DEFAULT 0, ResourceGain REAL DEFAULT 0,
  DamageModifier REAL DEFAULT 1, DamageType TEXT, SkillBulletId TEXT, BulletCount INTEGER,
  UserStatusEffects TEXT, VictimStatusEffects TEXT, LocationStatusEffects TEXT,
  Hidden INTEGER DEFAULT 0, IsLive INTEGER DEFAULT 1, ScaleSkillTiming INTEGER DEFAULT 1,
  MinDifficulty INTEGER DEFAULT 0, MaxDifficulty INTEGER DEFAULT 9,
  ExecuteSequenceMapping TEXT DEFAULT 'sample_swing',
  Groups TEXT, AmmoCost INTEGER DEFAULT 0, BulletEmitDelay REAL DEFAULT 0.2, PlayerWidth REAL, EndWidth REAL,
  ImpactRadius REAL, ImpactCount INTEGER, ReproductionCount INTEGER, TargetSearchRadius REAL,
  Summons INTEGER, SummonMonsterId TEXT, SummonMonsterAmount INTEGER, SummonMonsterLimit INTEGER,
  TrapOnHit TEXT);

-- Level 1: a free attack...
INSERT INTO _Template_Skill
  (Id, CharClass, SkillType, TargetingType, AttackRange, HitRange, ResourceGain, DamageType, SkillBulletId)
VALUES
  ('warrior_thump', 'warrior', 'MeleeTarget',  'Actor', 2,  2.5, 0.05, 'Physical',           NULL),
  ('mage_sleet',    'mage',    'RangedTarget', 'Actor', 10, 12,  0.05, 'Ice',                'bullet_swift'),
  ('ranger_dart',   'ranger',  'RangedTarget', 'Actor', 10, 12,  0.05, 'Physical',           'bullet_swift'),
  ('dwarf_clank',   'dwarf',   'MeleeTarget',  'Actor', 2,  2.5, 0.05, 'Physical;Lightning', NULL);

-- ...and one that always leaves an effect on its victim.
INSERT INTO _Template_Skill
  (Id, CharClass, SkillType, TargetingType, AttackRange, HitRange, CoolDown, ResourceCost, DamageType, SkillBulletId, VictimStatusEffects)
VALUES
  ('warrior_gash',  'warrior', 'MeleeTarget',  'Actor', 2,  2.5, 2, 0.1, 'Physical',            NULL,           'bleeding,C:1.0,D:4.0,$0:-0.2'),
  ('mage_numb',     'mage',    'RangedTarget', 'Actor', 10, 12,  2, 0.1, 'Ice',                 'bullet_swift', 'chilled,C:1.0,D:4.0,DP:2.0,$0:-0.5'),
  ('ranger_nettle', 'ranger',  'RangedTarget', 'Actor', 10, 12,  2, 0.1, 'Physical:3;Poison:1', 'bullet_swift', 'nettled,C:1.0,D:4.0,TR:0.5,$0:-0.1'),
  ('dwarf_dent',    'dwarf',   'MeleeTarget',  'Actor', 2,  2.5, 2, 0.1, 'Physical',            NULL,           'dented,C:1.0,$0:-0.2');

-- Levels 2 to 5: every class learns the same kit in its own element, as warrior_sweep and so on.
CREATE TEMP TABLE attack (name, level, type, targeting, attackRange, hitRange, angle, damage, bullet, victim, location);
INSERT INTO attack VALUES
  ('sweep',   2, 'Melee',         'Angle',  3,  3,   140,  1.0, NULL,           'dented,C:1.0,$0:-0.2;dazed,C:0.0,D:1.0',       NULL),
  ('lob',     2, 'Ranged',        'Angle',  12, 14,  NULL, 1.5, 'bullet_heavy', 'chilled,C:0.5,D:3.0,$0:-0.3',                  NULL),
  ('stomp',   3, 'Melee',         'Radius', 4,  4,   360,  0.8, NULL,           'dazed,C:1.0,D:2.0,DP:0.5',                     NULL),
  ('embers',  3, 'Shifted',       'Radius', 10, 3,   360,  0.5, 'bullet_heavy', NULL,                                           'ember_patch,C:1.0,D:4.0,$0:-0.3'),
  ('rush',    4, 'Charge',        'Actor',  10, 2,   NULL, 1.2, NULL,           'dazed,C:1.0,D:1.0',                            NULL),
  ('fuse',    4, 'Melee',         'Cone',   5,  5,   60,   0.5, NULL,           'scorched,C:1.0,D:3.0,DE:1.0,$0:-0.4',          NULL),
  ('pounce',  5, 'Jump',          'Radius', 10, 2.5, 360,  1.2, NULL,           NULL,                                           NULL),
  ('trample', 5, 'ChargeThrough', 'Actor',  10, 1.5, NULL, 1.0, NULL,           'bleeding,C:1.0,$0:$trample_bleed,ON:HitCritical', NULL);
INSERT INTO _Template_Skill
  (Id, CharClass, UnlockLevel, SkillType, TargetingType, AttackRange, HitRange, Angle, CoolDown,
   ResourceCost, DamageModifier, DamageType, SkillBulletId, VictimStatusEffects, LocationStatusEffects)
SELECT class.name || '_' || attack.name, class.name, level, type, targeting, attackRange, hitRange, angle, level,
  0.2, damage, element, bullet, victim, location
FROM class CROSS JOIN attack;

-- The two stances share a cooldown, and their effects exclude each other.
CREATE TEMP TABLE aid (name, level, type, attackRange, coolDown, category, effects);
INSERT INTO aid VALUES
  ('rally',       2, 'Melee',    0, 8, NULL,     'quickened,C:1.0,DP:6.0,$0:0.4;gloating,C:1.0,D:3.0,On:Kill'),
  ('mend',        3, 'Melee',    0, 8, NULL,     'mending,C:1.0,D:5.0,TR:1.0,$0:0.05'),
  ('oak_stance',  4, 'Melee',    0, 1, 'stance', 'stance_oak,C:1.0,$0:0.5'),
  ('wasp_stance', 4, 'Melee',    0, 1, 'stance', 'stance_wasp,C:1.0,$0:0.25'),
  ('blink',       5, 'Teleport', 8, 5, NULL,     NULL);
INSERT INTO _Template_Skill
  (Id, CharClass, UnlockLevel, SkillType, TargetingType, AttackRange, HitRange, CoolDown,
   CoolDownCategory, ResourceCost, DamageModifier, UserStatusEffects)
SELECT class.name || '_' || aid.name, class.name, level, type, 'User', attackRange, 0, coolDown,
  category, 0.1, 0, effects
FROM class CROSS JOIN aid;

-- Creatures.
INSERT INTO _Template_Skill
  (Id, SkillType, TargetingType, AttackRange, HitRange, HitFrame, SkillUnblockFrame, MotionUnblockFrame, CoolDown, DamageType, SkillBulletId, VictimStatusEffects)
VALUES
  ('MosslingNip',   'MeleeTarget',  'Actor', 1.8, 2.2, 6,  16, 16, 1.2, 'Physical',           NULL,           NULL),
  ('PuffcapSpit',   'RangedTarget', 'Actor', 7,   9,   10, 20, 20, 2.0, 'Poison',             'bullet_heavy', 'nettled,C:0.5,D:2.0,$0:-0.2'),
  ('StumpKingSlam', 'MeleeTarget',  'Actor', 2.5, 3.2, 10, 20, 20, 1.0, 'Physical;DarkMagic', NULL,           NULL);

-- Of the boar's skills, only the first can be used at difficulty 0: no command is safe for a charge,
-- the hail waits for difficulty 1, and the sulk has no animation.
INSERT INTO _Template_Skill
  (Id, SkillType, TargetingType, AttackRange, HitRange, CoolDown, SkillBulletId, BulletCount, MinDifficulty, ExecuteSequenceMapping)
VALUES
  ('BoarClod',   'RangedTargetPoint', 'Point',          8, 1.5, 2, 'bullet_heavy', 1,    0, 'sample_swing'),
  ('BoarCharge', 'Charge',            'Actor',          9, 2,   0, NULL,           NULL, 0, 'sample_swing'),
  ('BoarHail',   'Shifted',           'RandomPosition', 8, 2,   3, 'bullet_heavy', 3,    1, 'sample_swing'),
  ('BoarSulk',   'MeleeTarget',       'Target',         9, 9,   0, NULL,           NULL, 0, 'empty_sequence');

-- The skill book lists these too: one is hidden, and one is not live.
CREATE TEMP TABLE late (name, level, hidden, live);
INSERT INTO late VALUES ('volley', 5, 0, 1), ('secret', 1, 1, 1), ('retired', 1, 0, 0);
INSERT INTO _Template_Skill
  (Id, CharClass, UnlockLevel, SkillType, TargetingType, AttackRange, HitRange, CoolDown, ResourceCost,
   DamageType, SkillBulletId, Hidden, IsLive)
SELECT class.name || '_' || late.name, class.name, level, 'RangedTargetPoint', 'Location', 10, 1.5, 3, 0.2,
  element, 'bullet_swift', hidden, live
FROM class CROSS JOIN late;

-- Level 6: the ways in which one cast hits several times.
CREATE TEMP TABLE spread (name, type, targeting, range, bullet, count, near, far, splash, impacts, chains, search, loop);
INSERT INTO spread VALUES
  ('breath', 'Melee',        'Cone',   6,  NULL,           NULL, 1,    5,    NULL, NULL, NULL, NULL, 0),
  ('flurry', 'MeleeTarget',  'Actor',  2,  NULL,           3,    NULL, NULL, NULL, NULL, NULL, NULL, 0),
  ('lance',  'Ranged',       'Angle',  12, 'bullet_swift', NULL, NULL, NULL, NULL, 3,    NULL, NULL, 8),
  ('spark',  'RangedTarget', 'Actor',  10, 'bullet_swift', NULL, NULL, NULL, NULL, NULL, 2,    4,    0),
  ('pod',    'Ranged',       'Angle',  12, 'bullet_burst', NULL, NULL, NULL, 2.5,  NULL, NULL, NULL, 0),
  ('hail',   'Shifted',      'Radius', 3,  'bullet_heavy', 2,    NULL, NULL, NULL, NULL, NULL, NULL, 10),
  ('drone',  'Sustained',    'Cone',   6,  NULL,           NULL, 1,    1,    NULL, NULL, NULL, NULL, 3);
INSERT INTO _Template_Skill
  (Id, CharClass, UnlockLevel, SkillType, TargetingType, AttackRange, HitRange, CoolDown, ResourceCost, DamageType,
   SkillBulletId, BulletCount, PlayerWidth, EndWidth, ImpactRadius, ImpactCount, ReproductionCount,
   TargetSearchRadius, LoopStartFrame)
SELECT class.name || '_' || spread.name, class.name, 6, type, targeting, range, range, 3, 0.1, element,
  bullet, count, near, far, splash, impacts, chains, search, loop
FROM class CROSS JOIN spread;

-- Level 7: what stays behind.
CREATE TEMP TABLE helper (name, type, damage, summon, amount, most, trap, effects);
INSERT INTO helper VALUES
  ('beetles', 'Melee',   0, 'summon_beetle',        2,    3,    NULL,        'comforted,C:1.0,OFF:SummonsDead'),
  ('turret',  'Shifted', 0, 'summon_thorn_turret',  1,    1,    NULL,        NULL),
  ('snare',   'Melee',   2, NULL,                   NULL, NULL, 'trap_burr', NULL);
INSERT INTO _Template_Skill
  (Id, CharClass, UnlockLevel, SkillType, TargetingType, AttackRange, HitRange, CoolDown, ResourceCost, DamageModifier,
   DamageType, Summons, SummonMonsterId, SummonMonsterAmount, SummonMonsterLimit, TrapOnHit, UserStatusEffects)
SELECT class.name || '_' || helper.name, class.name, 7, type, 'Radius', 6, 2, 2, 0.1, damage,
  element, summon IS NOT NULL, summon, amount, most, trap, effects
FROM class CROSS JOIN helper;

-- A creature's summoning leaves the details to the creature's own row.
INSERT INTO _Template_Skill (Id, SkillType, TargetingType, AttackRange, HitRange, CoolDown, DamageModifier, Summons, LoopStartFrame, SkillUnblockFrame)
VALUES
  ('QueenCall',   'Melee',     'User',  8, 0, 10, 0, 1, 0, 10),
  ('TurretSpray', 'Sustained', 'Actor', 8, 8, 2,  1, 0, 4, 20);

-- Modifiers mean a skill by its groups, which include its Id. A plain attack uses an essence.
UPDATE _Template_Skill SET Groups = Id || ';' || substr(Id, instr(Id, '_') + 1) WHERE CharClass IS NOT NULL;
UPDATE _Template_Skill SET Groups = Groups || ';basic', AmmoCost = 1 WHERE ResourceGain > 0;
