CREATE TABLE _Template_Enchantment (
  Id TEXT PRIMARY KEY, BaseEnchantment INTEGER, ItemCategory TEXT, SlotType TEXT, CharClass TEXT,
  MinItemLevel INTEGER, MaxItemLevel INTEGER DEFAULT 200, ScalingMode TEXT, Modifiers TEXT,
  RequiresEnchantmentAffinity INTEGER DEFAULT 0);
INSERT INTO _Template_Enchantment (Id, BaseEnchantment, ItemCategory, SlotType, MinItemLevel, ScalingMode, Modifiers) VALUES
  ('base_damage',  1, 'Weapon',               NULL,        1, 'Absolute',  'ItemDamage:1|2,absolute'),
  ('base_armor',   1, 'Armor',                NULL,        1, 'Absolute',  'ItemArmor:4|8,absolute'),
  ('of_thorns',    0, 'Weapon',               NULL,        1, 'Absolute',  'ItemDamage:0.5|1.5,absolute'),
  ('of_bark',      0, 'Armor',                NULL,        1, 'Absolute',  'ItemArmor:2|6,absolute'),
  ('of_sap',       0, 'Armor;Jewelry;Weapon', NULL,        1, 'Absolute',  'ItemHealthPoints:5|15,absolute'),
  ('of_dew',       0, 'Armor;Jewelry;Weapon', NULL,        1, 'Absolute',  'ItemResistance:1|3,absolute,Fire,Ice,Lightning,Poison,DarkMagic'),
  ('of_the_hare',  0, 'Armor',                'BootsSlot', 1, 'NoScaling', 'ItemSpeed:0.05|0.1,relative,Movement'),
  ('of_the_elder', 0, 'Armor;Jewelry;Weapon', NULL,        5, 'NoScaling', 'MaxHealthPoints:0.05,relative');

CREATE TABLE _Template_Item (
  Id TEXT PRIMARY KEY, ItemCategory TEXT, CharClass TEXT, SlotType TEXT,
  DefaultRarity TEXT DEFAULT 'Common', ItemLevelScalingType TEXT DEFAULT 'ToContextLevel',
  BaseEnchantments TEXT, MinDropLevel INTEGER DEFAULT 0, MaxDropLevel INTEGER DEFAULT 0,
  RequiredLevel INTEGER DEFAULT 1, Skin TEXT, EquipmentSkinId TEXT,
  StatusEffectId TEXT, StatusEffectDuration REAL, StatusEffectValue0 REAL, StatusEffectValue1 REAL,
  StatusEffectValue2 REAL, StatusEffectValue3 REAL, StatusEffectValue4 REAL);

-- Gear that characters start with, and that also drops. The bow takes both hands.
INSERT INTO _Template_Item (Id, ItemCategory, CharClass, SlotType, BaseEnchantments, MinDropLevel, MaxDropLevel, Skin) VALUES
  ('warrior_cudgel',  'Weapon', 'warrior', 'RightHandSlot',              'base_damage', 1, 200, 'sample_cudgel'),
  ('warrior_buckler', 'Armor',  'warrior', 'LeftHandSlot',               'base_armor',  1, 200, 'sample_buckler'),
  ('mage_twig_wand',  'Weapon', 'mage',    'RightHandSlot',              'base_damage', 1, 200, 'sample_wand'),
  ('ranger_reed_bow', 'Weapon', 'ranger',  'RightHandSlot,LeftHandSlot', 'base_damage', 1, 200, 'sample_bow'),
  ('dwarf_spanner',   'Weapon', 'dwarf',   'RightHandSlot',              'base_damage', 1, 200, 'sample_spanner');

-- Armour for every class, as warrior_acorn_cap and so on.
CREATE TEMP TABLE piece (name, slot, level);
INSERT INTO piece VALUES
  ('acorn_cap',    'HelmetSlot',   1),
  ('bark_vest',    'TorsoSlot',    1),
  ('moss_boots',   'BootsSlot',    1),
  ('burr_gloves',  'GlovesSlot',   2),
  ('fern_mantle',  'ShoulderSlot', 3);
INSERT INTO _Template_Item
  (Id, ItemCategory, CharClass, SlotType, BaseEnchantments, MinDropLevel, MaxDropLevel, RequiredLevel, EquipmentSkinId)
SELECT class.name || '_' || piece.name, 'Armor', class.name, slot, 'base_armor', level, 200, level, 'skin_' || piece.name
FROM class CROSS JOIN piece;

-- The wardrobe needs something in every slot of the body. These add nothing, and never drop.
CREATE TEMP TABLE plain (name, slot);
INSERT INTO plain VALUES
  ('helmet', 'HelmetSlot'), ('shoulders', 'ShoulderSlot'), ('torso', 'TorsoSlot'),
  ('gloves', 'GlovesSlot'), ('boots', 'BootsSlot'), ('backitem_defense', 'CloakSlot');
INSERT INTO _Template_Item (Id, ItemCategory, CharClass, SlotType)
SELECT class.name || '_base_' || plain.name || '_crafted', 'Armor', class.name, slot
FROM class CROSS JOIN plain;
INSERT INTO _Template_Item (Id, ItemCategory, CharClass, SlotType) VALUES
  ('mage_dry_leaf',  'Armor', 'mage',  'LeftHandSlot'),
  ('dwarf_tin_lamp', 'Armor', 'dwarf', 'LeftHandSlot');

CREATE TABLE _Template_EquipmentSkin (Id TEXT PRIMARY KEY, SkinGraphics TEXT);
INSERT INTO _Template_EquipmentSkin SELECT 'skin_' || name, 'sample_' || name FROM piece;

INSERT INTO _Template_Item (Id, ItemCategory, SlotType, MinDropLevel, MaxDropLevel) VALUES
  ('ring_of_woven_grass', 'Jewelry', 'RingSlot', 2, 200);

-- Things to use. They never drop.
INSERT INTO _Template_Item (Id, ItemCategory, SlotType, StatusEffectId, StatusEffectDuration, StatusEffectValue0, StatusEffectValue1) VALUES
  ('potion_moss_tea',     'Potion', 'ConsumableSlot', 'refreshed',        1, 0.4,  0.2),
  ('mount_snail_whistle', 'Mount',  NULL,             'cast_mount_snail', 1, NULL, NULL);

-- Coins on the ground. The client fixes this Id.
INSERT INTO _Template_Item (Id, ItemCategory) VALUES ('money_vc', 'Money');
