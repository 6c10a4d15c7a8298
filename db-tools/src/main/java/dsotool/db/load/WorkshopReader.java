package dsotool.db.load;

import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.Catalog;
import dsotool.db.template.Item;
import dsotool.db.template.Rarity;
import dsotool.db.template.Recipe;
import dsotool.db.template.Stack;
import dsotool.db.template.Workshop;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads recipes and the prices of sockets. */
final class WorkshopReader {
  private static final int INGREDIENT_COLUMNS = 4;

  private WorkshopReader() {}

  static Workshop read(Database database, Catalog<Item> items) {
    return new Workshop(
        new Catalog<>(database.read("_Template_CraftingRecipes", row -> recipe(row, items))),
        Columns.index(
            database,
            "_Template_SocketExtensionCosts",
            row -> row.integer("Amount"),
            WorkshopReader::byRarity));
  }

  /** Loot tables are not shipped, and a recipe that lost an ingredient would be too cheap. */
  private static Optional<Recipe> recipe(Row row, Catalog<Item> items) {
    if (!row.flag("IsLive", true) || row.flag("ResultIsLootTable")) {
      return Optional.empty();
    }
    List<Stack> ingredients = new ArrayList<>();
    for (int n = 1; n <= INGREDIENT_COLUMNS; n++) {
      String column = "IngredientItemId" + n;
      List<Stack> known = Columns.stacks(row, column, items);
      if (known.size() < row.words(column, Columns.NAMES).size()) {
        return Optional.empty();
      }
      ingredients.addAll(known);
    }
    return Columns.stacks(row, "CraftedItemId", items).stream()
        .findFirst()
        .map(
            product ->
                new Recipe(
                    row.text("Id"),
                    row.integer("UnlockLevel"),
                    List.copyOf(ingredients),
                    product,
                    fee(row, "PriceVC"),
                    fee(row, "PriceRC"),
                    fee(row, "PriceUC"),
                    row.text("RecipeItemReference")));
  }

  private static Recipe.Fee fee(Row row, String column) {
    return new Recipe.Fee(
        Math.max(0, row.integer(column)),
        row.text("Scale" + column).equalsIgnoreCase("ToPlayerLevel"));
  }

  private static Map<Rarity, Integer> byRarity(Row row) {
    Map<Rarity, Integer> prices = new EnumMap<>(Rarity.class);
    for (Rarity rarity : Rarity.values()) {
      row.optionalNumber(rarity.name())
          .ifPresent(price -> prices.put(rarity, Math.max(0, (int) price)));
    }
    return Collections.unmodifiableMap(prices);
  }
}
