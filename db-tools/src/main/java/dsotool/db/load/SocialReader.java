package dsotool.db.load;

import dsotool.db.grammar.Tokens;
import dsotool.db.map.Atlas;
import dsotool.db.map.MapAccess;
import dsotool.db.social.Achievement;
import dsotool.db.social.SocialRules;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.Catalog;
import dsotool.db.template.Item;
import dsotool.db.template.Stack;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads guild fees, the sticker book, achievements and arenas. */
final class SocialReader {
  private static final Function<String, Optional<Achievement.Type>> TYPES =
      Tokens.vocabulary(Achievement.Type.values());
  private static final int EMOTE_BOOKS = 2;

  private SocialReader() {}

  static SocialRules read(Database database, Catalog<Item> items, Atlas atlas) {
    Map<String, String> maps =
        Columns.byId(database, "_Template_BattlegroundSettings", row -> row.text("MapName"));
    Function<String, Optional<MapAccess>> mapOf =
        id -> Optional.ofNullable(maps.get(id)).flatMap(atlas::resolve);
    String duel = "BestOf3_1v1_01_default";
    String teams = "BestOf5_5v5_01_default";
    return new SocialRules(
        fee(database, "GuildFoundation"),
        fee(database, "GuildEditName"),
        stickers(database, items),
        new Catalog<>(
            database.read(
                "_Template_Achievements",
                row -> Columns.id(row).flatMap(id -> achievement(id, row, items)))),
        Stream.of(
                mapOf.apply(duel).map(map -> new SocialRules.Arena(0, duel, map, 1, 2)),
                mapOf.apply(teams).map(map -> new SocialRules.Arena(1, teams, map, 5, 3)))
            .flatMap(Optional::stream)
            .toList());
  }

  private static SocialRules.Fee fee(Database database, String name) {
    return Columns.global(
            database,
            row -> new SocialRules.Fee(row.integer(name + "VCCost"), row.integer(name + "RCCost")))
        .orElse(new SocialRules.Fee(0, 0));
  }

  private static Map<String, Boolean> stickers(Database database, Catalog<Item> items) {
    Map<String, Integer> categories =
        Columns.byId(
            database, "_Template_Stickerbook", row -> row.integer("StickerbookCategoryId"));
    Map<String, Boolean> stickers = new HashMap<>();
    database
        .table("_Template_StickerbookItem")
        .ifPresent(
            rows ->
                rows.forEach(
                    row -> {
                      if (row.flag("IsLive")) {
                        boolean emote =
                            categories.getOrDefault(row.text("StickerbookId"), 0) == EMOTE_BOOKS;
                        row.list("Items", ";", items::find)
                            .forEach(item -> stickers.put(item.id(), emote));
                      }
                    }));
    return Map.copyOf(stickers);
  }

  private static Optional<Achievement> achievement(String id, Row row, Catalog<Item> items) {
    Function<String, List<String>> names =
        column -> Tokens.split(row.text(column).toLowerCase(Locale.ROOT), ";");
    // Whether the column is a flag or a title's Id is unknown.
    String title = row.text("UnlocksTitle").replaceFirst("(?i)^(0|false)$", "");
    return TYPES
        .apply(row.text("Type").replace("_", ""))
        .filter(unused -> row.flag("EnabledLive"))
        .map(
            type ->
                new Achievement(
                    id,
                    type,
                    names.apply("Param"),
                    Math.max(1, row.integer("Amount")),
                    names.apply("Prerequisites"),
                    row.integer("Points"),
                    row.flag("IsAccountAchievement"),
                    title,
                    items
                        .find(row.text("ItemTemplateId"))
                        .map(item -> new Stack(item, Math.max(1, row.integer("ItemAmount"))))));
  }
}
