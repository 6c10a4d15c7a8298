-- An item with no PriceVC is sold by its BaseValue.
ALTER TABLE _Template_Item ADD COLUMN BaseValue INTEGER DEFAULT 0;
ALTER TABLE _Template_Item ADD COLUMN VCSellFactor REAL DEFAULT 0.25;
INSERT INTO _Template_Item (Id, ItemCategory, PriceVC, BaseValue) VALUES
  ('lamp_oil',       'Misc',               0, 6),
  ('bag_extension',  'InventoryExtension', 0, 0),
  ('bank_extension', 'BankExtension',      0, 0);

CREATE TABLE _Template_Offer (
  Id TEXT PRIMARY KEY, Item TEXT, Amount INTEGER DEFAULT 1, OfferCategory TEXT, Rarity TEXT DEFAULT 'None',
  PriceVC INTEGER, PriceRC INTEGER, PriceGC INTEGER, PriceIC INTEGER,
  MinPlayerLevel INTEGER DEFAULT 0, MaxPlayerLevel INTEGER DEFAULT 0, CharClass TEXT, EventId TEXT,
  CompletedQuestsRequirements TEXT, OncePerCharacter INTEGER, IconBrush TEXT DEFAULT 'sample_icon');
INSERT INTO _Template_Offer (Id, Item, Amount, OfferCategory, PriceVC, PriceRC, PriceGC, PriceIC) VALUES
  ('offer_tea',              'potion_moss_tea', 2,   'Potion',   15,   NULL, NULL, NULL),
  ('offer_oil',              'lamp_oil',        1,   'Lighting', 8,    NULL, NULL, NULL),
  ('offer_essence',          'essence_green',   100, 'Essence',  20,   3,    NULL, NULL),
  ('offer_amber',            'gem_amber',       1,   'ItemGem',  NULL, NULL, 50,   NULL),
  ('offer_luck',             'potion_luck',     1,   'Elixir',   NULL, NULL, NULL, 2),
  ('offer_gift',             'potion_wits',     1,   'Elixir',   NULL, NULL, NULL, NULL),
  ('offer_bag',              'bag_extension',   1,   NULL,       NULL, 70,   NULL, NULL),
  ('misc_bag_extension_01',  'bag_extension',   1,   NULL,       NULL, 30,   NULL, NULL),
  ('misc_bag_extension_02',  'bag_extension',   1,   NULL,       NULL, 60,   NULL, NULL),
  ('misc_bank_extension_01', 'bank_extension',  1,   NULL,       NULL, 20,   NULL, NULL),
  ('quickbar_9',             NULL,              1,   NULL,       NULL, 10,   NULL, NULL),
  ('quickbar_10',            NULL,              1,   NULL,       NULL, 15,   NULL, NULL);

-- Each of these is offered only to some.
INSERT INTO _Template_Offer (Id, Item, OfferCategory, Rarity, PriceVC, MinPlayerLevel, CharClass, EventId, CompletedQuestsRequirements, OncePerCharacter) VALUES
  ('offer_cap',    'warrior_base_cap', 'Armor',    'Magic', 120, 3, 'warrior', NULL,           NULL,       0),
  ('offer_recipe', 'recipe_tonic',     NULL,       'None',  30,  0, NULL,      NULL,           's02-oil',  1),
  ('offer_feast',  'potion_tonic',     'Tonic',    'None',  5,   0, NULL,      's02_festival', NULL,       0);

CREATE TABLE _Template_Shop (Id TEXT PRIMARY KEY, Offers TEXT, PlayerCanSell INTEGER);
INSERT INTO _Template_Shop VALUES
  ('s02_teas',         'offer_tea;offer_oil;offer_essence;offer_amber;offer_luck;offer_gift;offer_cap;offer_recipe;offer_feast;', 1),
  ('global_rc_trader', 'offer_bag;offer_essence', 0);

CREATE TABLE _Template_ItemCurrency (Id TEXT PRIMARY KEY, CurrencyItem TEXT);
INSERT INTO _Template_ItemCurrency VALUES ('s02_teas', 'currency_tea_token');
