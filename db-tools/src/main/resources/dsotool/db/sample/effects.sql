CREATE TABLE _Template_StatusEffect (
  Id TEXT PRIMARY KEY, StatusEffectDuration REAL, StatusEffectDurationPvP REAL,
  StatusEffectTickRate REAL, MaxStackSize INTEGER DEFAULT 1, KeepOnDeath INTEGER DEFAULT 0,
  StartModifiers TEXT, TickModifiers TEXT, StopModifiers TEXT, DoneModifiers TEXT,
  ExclusiveGroup TEXT, Groups TEXT, AuraEffectId TEXT, AuraTargets TEXT, AuraRadius REAL,
  ExclusivityType TEXT, EffectHosts TEXT, Persistent INTEGER, StatusEffectRealTime INTEGER);

-- Damage over time, as a share of the causer's damage; healing, as a share of the holder's health.
INSERT INTO _Template_StatusEffect (Id, StatusEffectDuration, StatusEffectTickRate, Groups, TickModifiers) VALUES
  ('bleeding', 4, 1, 'harm', 'CurrHealthPointsDmg:$0,relative,Physical'),
  ('nettled',  4, 1, 'harm', 'CurrHealthPointsDmg:$0,relative,Poison'),
  ('scorched', 1, 1, 'harm', 'CurrHealthPointsDmg:$0,relative,Fire'),
  ('mending',  5, 1, 'aid',  'CurrHealthPoints:$0,relative');

-- Armour is the resistance to Physical.
INSERT INTO _Template_StatusEffect (Id, StatusEffectDuration, MaxStackSize, ExclusiveGroup, Groups, StartModifiers) VALUES
  ('dazed',       2,  1, NULL,     'harm', 'ActorFeature:off,Movement,RegularSkills'),
  ('chilled',     3,  1, NULL,     'harm', 'Speed:$0,relative,Movement'),
  ('dented',      6,  3, NULL,     'harm', 'Resistance:$0,relative,Physical'),
  ('quickened',   1,  1, NULL,     'aid',  'Speed:$0,relative,Movement'),
  ('gloating',    3,  1, NULL,     'aid',  'Damage:0.1,relative,Min,Max'),
  ('stance_oak',  20, 1, 'stance', 'aid',  'Resistance:$0,relative,Physical'),
  ('stance_wasp', 20, 1, 'stance', 'aid',  'Damage:$0,relative,Min,Max'),
  ('barkskin',    0,  1, NULL,     'aid',  'Resistance:20,absolute,Fire,Ice');

-- A ground effect is an aura: it has no modifiers, and hands its parameters to another effect.
INSERT INTO _Template_StatusEffect (Id, StatusEffectDuration, StatusEffectTickRate, AuraEffectId, AuraTargets, AuraRadius) VALUES
  ('ember_patch', 4, 1, 'scorched', 'Enemies', 3);

-- What items apply. The summoning of a mount takes the item's duration, not this one.
INSERT INTO _Template_StatusEffect (Id, StatusEffectDuration, ExclusiveGroup, StartModifiers) VALUES
  ('refreshed',        1,     NULL,    'CurrHealthPoints:$0,relative;CurrSkillResource:$1,relative'),
  ('cast_mount_snail', 3,     NULL,    NULL),
  ('ride_mount_snail', 36000, 'mount', 'Speed:0.6,relative,Movement');

-- Attack speed, which shortens the frames of a skill that has ScaleSkillTiming.
INSERT INTO _Template_StatusEffect (Id, StatusEffectDuration, Groups, StartModifiers) VALUES
  ('nimble', 10, 'aid', 'Speed:$0,relative,Skills');

-- What gear and talents set off. Three stacks of frost turn into a freeze.
INSERT INTO _Template_StatusEffect (Id, StatusEffectDuration, MaxStackSize, Groups, EffectHosts, StartModifiers) VALUES
  ('frosted',     5, 3, 'harm;Frost', NULL,     'Speed:-0.1,relative,Movement;ActorStatusEffect:addAE,frozen,ON:MaxStackSizeFrost'),
  ('frozen',      1, 1, 'harm',       NULL,     'ActorFeature:off,Movement,RegularSkills;StopStatusEffect:frosted'),
  ('comforted',   0, 1, 'aid',        NULL,     'Armor:5,absolute,LevelModifier#shown in the tooltip'),
  ('cornered',    0, 1, 'aid',        NULL,     'Block:0.3,absolute,DamageReduction;HealthPointsRegeneration:0.1,relative'),
  ('sheltered',   2, 1, 'aid',        NULL,     'ActorFeature:off,Damage'),
  ('exposed',     5, 1, 'Marked',     NULL,     'SkillHitDamage:0.5,relative,basic'),
  ('second_wind', 0, 1, 'aid',        'Causer', 'ActiveCoolDown:-1,absolute;CurrSkillResource:5,absolute'),
  ('fresh_start', 0, 1, 'aid',        NULL,     'ActorCoolDownReset:stance'),
  ('thorny',      0, 1, 'aid',        NULL,     'DamageReflection:0.25,relative'),
  ('stung',       0, 1, 'harm',       NULL,     'CurrHealthPointsDmg:-0.5,relative,Andermagic,CombatText,DamageDoneAndermagic'),
  -- As in the game, the server does not act on every modifier.
  ('provoking',   4, 1, 'aid',        NULL,     'Taunt');

INSERT INTO _Template_StatusEffect (Id, StatusEffectDuration, DoneModifiers) VALUES ('short_lived', 12, 'Despawn');

-- Potions that outlast a map. One tonic keeps another out, and one elixir ousts another.
INSERT INTO _Template_StatusEffect (Id, StatusEffectDuration, ExclusiveGroup, ExclusivityType, Persistent, StatusEffectRealTime, StartModifiers) VALUES
  ('tonic_of_bark',  600, 'tonic',  'Deny',    1, 0, 'Armor:$0,relative'),
  ('elixir_of_wits', 600, 'elixir', 'Replace', 1, 1, 'XPGain:$0,relative'),
  ('elixir_of_luck', 600, 'elixir', NULL,      1, 1, 'DropAmount:$0,relative');
