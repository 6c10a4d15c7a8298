-- The last two cannot be crafted: one is not live, and the other needs a loot table.
CREATE TABLE _Template_CraftingRecipes (
  Id TEXT PRIMARY KEY, IsLive INTEGER, UnlockLevel INTEGER, IngredientItemId1 TEXT, IngredientItemId2 TEXT,
  CraftedItemId TEXT, PriceVC INTEGER, ScalePriceVC TEXT, PriceRC INTEGER, PriceUC INTEGER,
  RecipeItemReference TEXT, ResultIsLootTable INTEGER);
INSERT INTO _Template_CraftingRecipes VALUES
  ('craft_tea',     1, 1, 'moss_tuft:2',        NULL,        'potion_moss_tea:3', 5,  NULL,            0, 0, NULL,           0),
  ('craft_amber_2', 1, 2, 'gem_amber_chip:3',   NULL,        'gem_amber',         10, 'ToPlayerLevel', 2, 4, NULL,           0),
  ('craft_tonic',   1, 1, 'potion_moss_tea',    'moss_tuft', 'potion_tonic',      0,  NULL,            0, 0, 'recipe_tonic', 0),
  ('craft_ring',    1, 1, 'set_hedge_ring_old', 'gem_amber', 'set_hedge_ring',    50, NULL,            0, 0, NULL,           0),
  ('craft_retired', 0, 1, 'moss_tuft',          NULL,        'gem_amber',         0,  NULL,            0, 0, NULL,           0),
  ('craft_opal',    1, 1, 'gem_flint',          NULL,        'loot_opal_shards',  0,  NULL,            0, 0, NULL,           1);

-- The andermant for an item's first socket, its second and so on.
CREATE TABLE _Template_SocketExtensionCosts (
  Amount INTEGER, Common INTEGER, Uncommon INTEGER, Magic INTEGER, Rare INTEGER, Epic INTEGER,
  "Unique" INTEGER, "Set" INTEGER, Mythic INTEGER);
INSERT INTO _Template_SocketExtensionCosts
  SELECT n, 2 * n, 3 * n, 4 * n, 5 * n, 6 * n, 10 * n, 10 * n, 20 * n FROM level WHERE n <= 4;
