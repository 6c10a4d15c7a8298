CREATE TABLE _Template_Enchantment (
  Id TEXT PRIMARY KEY, BaseEnchantment INTEGER, ItemCategory TEXT, SlotType TEXT, CharClass TEXT,
  MinItemLevel INTEGER, MaxItemLevel INTEGER DEFAULT 200, ScalingMode TEXT, Modifiers TEXT,
  ScaleReferenceLevel INTEGER, UseTierFactor INTEGER, ProbabilityWeighting REAL DEFAULT 10,
  MinItemRarity TEXT, MaxItemRarity TEXT, RequiresEnchantmentAffinity TEXT, ProvidesEnchantmentAffinity TEXT);
INSERT INTO _Template_Enchantment (Id, BaseEnchantment, ItemCategory, SlotType, MinItemLevel, ScalingMode, Modifiers) VALUES
  ('base_damage',  1, 'Weapon',               NULL,        1, 'Absolute',  'ItemDamage:1|2,absolute'),
  ('base_armor',   1, 'Armor',                NULL,        1, 'Absolute',  'ItemArmor:4|8,absolute'),
  ('of_thorns',    0, 'Weapon',               NULL,        1, 'Absolute',  'ItemDamage:0.5|1.5,absolute'),
  ('of_bark',      0, 'Armor',                NULL,        1, 'Absolute',  'ItemArmor:2|6,absolute'),
  ('of_sap',       0, 'Armor;Jewelry;Weapon', NULL,        1, 'Absolute',  'ItemHealthPoints:5|15,absolute'),
  ('of_dew',       0, 'Armor;Jewelry;Weapon', NULL,        1, 'Absolute',  'ItemResistance:1|3,absolute,Fire,Ice,Lightning,Poison,DarkMagic'),
  ('of_the_hare',  0, 'Armor',                'BootsSlot', 1, 'NoScaling', 'Speed:0.05|0.1,relative,Movement'),
  ('of_the_elder', 0, 'Armor;Jewelry;Weapon', NULL,        5, 'NoScaling', 'MaxHealthPoints:0.05,relative');

-- These take their strength from the tier tables, and are written for level 10.
INSERT INTO _Template_Enchantment
  (Id, BaseEnchantment, ItemCategory, ScalingMode, ScaleReferenceLevel, UseTierFactor, ProbabilityWeighting,
   MinItemRarity, RequiresEnchantmentAffinity, ProvidesEnchantmentAffinity, Modifiers)
VALUES
  ('base_block',   1, NULL,      'Absolute', 10, 1, 0, NULL,    NULL,           'block', 'ItemBlockValue:100|200,absolute'),
  ('base_health',  1, NULL,      'Absolute', 10, 1, 0, NULL,    NULL,           NULL,    'ItemHealthPoints:40|80,absolute,UseClassHitpoints'),
  ('of_the_wasp',  0, NULL,      'Absolute', 10, 1, 5, 'Magic', 'general;crit', NULL,    'ItemCriticalValue:100,absolute'),
  ('of_the_shell', 0, NULL,      'Relative', 10, 1, 5, NULL,    'block',        NULL,    'ItemBlockValue:0.2,relative'),
  ('of_the_tick',  0, 'Weapon',  NULL,       10, 1, 0, NULL,    NULL,           NULL,    'LifeLeech:0.1,relative,basic'),
  ('of_the_maul',  0, 'Jewelry', NULL,       10, 1, 0, NULL,    NULL,           NULL,    'LargeWeaponCritical:0.5,absolute');


CREATE TABLE _Template_Item (
  Id TEXT PRIMARY KEY, ItemCategory TEXT, CharClass TEXT, SlotType TEXT,
  DefaultRarity TEXT DEFAULT 'Common', ItemLevelScalingType TEXT DEFAULT 'ToContextLevel',
  BaseEnchantments TEXT, MinDropLevel INTEGER DEFAULT 0, MaxDropLevel INTEGER DEFAULT 0,
  RequiredLevel INTEGER DEFAULT 1, Skin TEXT, EquipmentSkinId TEXT,
  StatusEffectId TEXT, StatusEffectDuration REAL, StatusEffectValue0 REAL, StatusEffectValue1 REAL,
  StatusEffectValue2 REAL, StatusEffectValue3 REAL, StatusEffectValue4 REAL,
  IconConfiguration TEXT, Obsolete INTEGER, OnlyActiveDuringEvent INTEGER, NeedsIdentify INTEGER,
  MinDamage REAL, MaxDamage REAL, BaseModifier TEXT, UniqueModifier TEXT, Enchantments TEXT,
  MinSocketCount TEXT, MaxSocketCount TEXT, AppearanceCollection TEXT, MaxStackSize INTEGER,
  PriceVC INTEGER DEFAULT 10);

-- Gear that characters start with. The bow takes both hands.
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

-- What creatures drop. As in the game, the icon and the form of the Id say so.
CREATE TEMP TABLE dropped (name, category, slot, enchantments, level, minDamage, maxDamage, modifier);
INSERT INTO dropped VALUES
  ('weapon', 'Weapon', 'RightHandSlot', NULL,                     1, 1,    3,    'ItemSpeed:0.1,absolute,Skills'),
  ('shield', 'Armor',  'LeftHandSlot',  'base_armor;base_block',  2, NULL, NULL, 'OffhandBlock:0.5,absolute,DamageReduction'),
  ('cap',    'Armor',  'HelmetSlot',    'base_armor',             1, NULL, NULL, NULL),
  ('vest',   'Armor',  'TorsoSlot',     'base_armor;base_health', 1, NULL, NULL, NULL),
  ('boots',  'Armor',  'BootsSlot',     'base_armor',             1, NULL, NULL, NULL);
INSERT INTO _Template_Item
  (Id, ItemCategory, CharClass, SlotType, BaseEnchantments, MinDropLevel, MaxDropLevel, RequiredLevel, MinDamage, MaxDamage,
   BaseModifier, IconConfiguration, MinSocketCount, MaxSocketCount, AppearanceCollection, Skin, PriceVC)
SELECT class.name || '_base_' || dropped.name, category, class.name, slot, enchantments, level, 100, level, minDamage, maxDamage,
  modifier, 'item_equipment_base', '1:0,5:1', '1:2,20:3', 'looks_' || dropped.name, 'sample_' || dropped.name, 40
FROM class CROSS JOIN dropped;

-- Only the first of these drops. It must be identified before it is worn.
INSERT INTO _Template_Item
  (Id, ItemCategory, SlotType, BaseEnchantments, MinDropLevel, MaxDropLevel, IconConfiguration, NeedsIdentify, Obsolete, OnlyActiveDuringEvent)
VALUES
  ('all_base_amulet',  'Jewelry', 'AmuletSlot', 'base_health', 6, 100, 'item_equipment_base', 1, 0, 0),
  ('all_base_relic',   'Jewelry', 'AmuletSlot', 'base_health', 1, 100, 'item_equipment_base', 0, 1, 0),
  ('all_base_lantern', 'Jewelry', 'AmuletSlot', 'base_health', 1, 100, 'item_equipment_base', 0, 0, 1);
UPDATE _Template_Item SET IconConfiguration = 'item_equipment_base' WHERE Id GLOB '*_crafted';

-- Only an Id that ends in two digits is given to a drop.
CREATE TABLE _Template_ItemAppearance (
  Id TEXT PRIMARY KEY, AppearanceCollection TEXT, MinLevel INTEGER, MaxLevel INTEGER, Rarity TEXT, SkinGraphics TEXT);
INSERT INTO _Template_ItemAppearance VALUES
  ('look_cap_01',   'looks_cap', 1,  9, NULL,        'sample_cap_green'),
  ('look_cap_02',   'looks_cap', 10, 0, 'Rare;Epic', 'sample_cap_gilded'),
  ('look_cap_shop', 'looks_cap', 1,  0, NULL,        'sample_cap_party');

-- Items above epic have templates of their own. The last five make up a set.
INSERT INTO _Template_Item
  (Id, ItemCategory, SlotType, DefaultRarity, ItemLevelScalingType, RequiredLevel, MinDropLevel, MaxDropLevel,
   MinSocketCount, MaxSocketCount, UniqueModifier, Enchantments)
VALUES
  ('unique_thistle_maul', 'Weapon',  'RightHandSlot,LeftHandSlot', 'Unique', 'ToContextLevel', 1, 3, 100, '2', '4',
   'ItemDamage:2|5,absolute;ItemSpeed:-0.2,absolute,Skills;ActorStatusEffect:addLE,ember_patch,ON:Kill,C:0.2,D:2,$0:-0.3', 'of_the_tick;of_the_wasp'),
  ('mythic_dew_ring',     'Jewelry', 'RingSlot',     'Mythic', 'NoScaling',      8, 8, 100, '1', '1', 'TalentLevelBonus:1,talent_vigour', 'of_the_maul|1;of_sap|3'),
  ('set_hedge_gloves',    'Armor',   'GlovesSlot',   'Set',    'ToContextLevel', 1, 3, 100, '1', '2', 'ItemArmor:4|8,absolute',           'of_bark'),
  ('set_hedge_mantle',    'Armor',   'ShoulderSlot', 'Set',    'ToContextLevel', 1, 3, 100, '1', '2', 'ItemArmor:4|8,absolute',           'of_dew'),
  ('set_hedge_belt',      'Jewelry', 'BeltSlot',     'Set',    'ToContextLevel', 1, 3, 100, '1', '2', 'ItemHealthPoints:10,absolute',     'of_sap'),
  ('set_hedge_ring',      'Jewelry', 'RingSlot',     'Set',    'ToContextLevel', 1, 3, 100, '1', '2', 'ItemCriticalValue:10,absolute',    'of_sap'),
  ('set_hedge_ring_old',  'Jewelry', 'RingSlot',     'Set',    'ToContextLevel', 1, 0, 0,   '1', '2', 'ItemCriticalValue:5,absolute',     'of_sap');

-- Trinkets take runes and jewels where other gear takes gems.
INSERT INTO _Template_Item (Id, ItemCategory, SlotType, MinSocketCount, MaxSocketCount) VALUES
  ('trinket_rune_pouch', 'Trinket', 'RuneTrinketSlot',  '2', '2'),
  ('trinket_jewel_box',  'Trinket', 'JewelTrinketSlot', '1', '1');
INSERT INTO _Template_Item (Id, ItemCategory, SlotType, MinDropLevel, MaxDropLevel, MaxStackSize, BaseModifier) VALUES
  ('gem_amber_chip',  'EquipmentGem',   NULL,       3, 100, 50,   'ItemHealthPoints:2,absolute'),
  ('gem_amber',       'EquipmentGem',   NULL,       0, 0,   50,   'ItemHealthPoints:8,absolute'),
  ('gem_flint',       'EquipmentGem',   NULL,       3, 100, 50,   'ItemDamage:0.25,absolute'),
  ('rune_of_haste',   'EquipmentRune',  NULL,       0, 0,   50,   'Speed:0.05,relative,All'),
  ('jewel_of_briars', 'EquipmentJewel', NULL,       0, 0,   50,   'ActorStatusEffect:addAE,thorny,ON:Immediate'),
  ('essence_green',   'Ammo',           'AmmoSlot', 3, 100, 9999, 'DamageFactorPvE:0.25,relative'),
  ('moss_tuft',       'Ingredient',     NULL,       3, 100, 999,  NULL),
  ('recipe_tonic',    'Recipe',         NULL,       0, 0,   1,    NULL);

INSERT INTO _Template_Item (Id, ItemCategory, MinDropLevel, MaxDropLevel, StatusEffectId, StatusEffectValue0) VALUES
  ('health_globe',  'InstantConsumable', 3, 100, 'refreshed',      0.25),
  ('potion_tonic',  'Consumable',        0, 0,   'tonic_of_bark',  0.5),
  ('potion_wits',   'Consumable',        0, 0,   'elixir_of_wits', 0.5),
  ('potion_luck',   'Consumable',        0, 0,   'elixir_of_luck', 1);

-- Things to use. They never drop.
INSERT INTO _Template_Item (Id, ItemCategory, SlotType, StatusEffectId, StatusEffectDuration, StatusEffectValue0, StatusEffectValue1) VALUES
  ('potion_moss_tea',     'Potion', 'ConsumableSlot', 'refreshed',        1, 0.4,  0.2),
  ('mount_snail_whistle', 'Mount',  NULL,             'cast_mount_snail', 1, NULL, NULL);

-- Coins on the ground. The client fixes this Id.
INSERT INTO _Template_Item (Id, ItemCategory) VALUES ('money_vc', 'Money');
