package dsotool.db.load;

import dsotool.db.grammar.Tokens;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.Catalog;
import dsotool.db.template.Item;
import dsotool.db.template.Market;
import dsotool.db.template.Price;
import dsotool.db.template.Rarity;
import dsotool.db.template.Vendor;
import dsotool.db.template.Ware;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Reads shops and their offers. */
final class MarketReader {
  private MarketReader() {}

  static Market read(Database database, Catalog<Item> items) {
    Catalog<Ware> wares =
        new Catalog<>(Columns.rows(database, "_Template_Offer", (id, row) -> ware(id, row, items)));
    Map<String, String> currencies =
        Columns.byId(database, "_Template_ItemCurrency", row -> row.text("CurrencyItem"));
    return new Market(
        Columns.rows(
            database,
            "_Template_Shop",
            (id, row) ->
                new Vendor(
                    id,
                    row.list("Offers", ";", wares::find),
                    row.flag("PlayerCanSell"),
                    currencies.getOrDefault(id, ""))),
        wares);
  }

  private static Ware ware(String id, Row row, Catalog<Item> items) {
    ToIntFunction<String> price = column -> Math.max(0, row.integer(column));
    Function<String, List<String>> names =
        column -> Tokens.split(row.text(column).toLowerCase(Locale.ROOT), ";");
    return new Ware(
        id,
        items.find(row.text("Item")),
        Math.max(1, row.integer("Amount")),
        new Price(price.applyAsInt("PriceVC"), price.applyAsInt("PriceRC"), Map.of())
            .plus(Price.of(Price.BADGES, price.applyAsInt("PriceArena")))
            .plus(Price.of(Price.GLYPHS, price.applyAsInt("PriceGC")))
            .plus(Price.of(Price.DRAKEN, price.applyAsInt("PriceEC")))
            .plus(Price.of(Price.LEGACY, price.applyAsInt("PriceUC"))),
        price.applyAsInt("PriceIC"),
        Rarity.parse(row.text("Rarity")),
        row.integer("Difficulty"),
        row.text("OfferCategory"),
        row.text("IconBrush"),
        row.text("IconConfiguration"),
        new Ware.Conditions(
            Columns.levels(row, "MinPlayerLevel", "MaxPlayerLevel"),
            Columns.allowedClasses(row),
            names.apply("EventId"),
            names.apply("DisabledForEvents"),
            names.apply("CompletedQuestsRequirements"),
            row.flag("OncePerCharacter")));
  }
}
