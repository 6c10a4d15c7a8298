package dsotool.db.schema;

import dsotool.db.ClientDataException;
import dsotool.db.Nearest;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Table;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The names of the main tables, and the short forms that people type. */
public final class Tables {
  public static final String SKILL = "_Template_Skill";
  public static final String EFFECT = "_Template_StatusEffect";
  public static final String MONSTER = "_Template_Monster";
  public static final String ITEM = "_Template_Item";
  public static final String ENCHANTMENT = "_Template_Enchantment";
  public static final String LEVELS = "_Template_XPLevels";
  public static final String PLAYER = "_Template_Player";
  public static final String REMOTE_PLAYER = "_Template_RemotePlayer";
  public static final String MAP = "_Template_MapTemplate";
  public static final String TRAVEL_MAP = "_Template_TravelMap";

  private static final Map<String, String> NICKNAMES = Map.of("effect", EFFECT, "map", MAP);

  private Tables() {}

  /** The table that a full or short name means, in any letter case. */
  public static Table resolve(Database database, String typed) {
    String full = NICKNAMES.getOrDefault(typed.toLowerCase(Locale.ROOT), typed);
    return Stream.of(typed, full, "_Template_" + typed, "_Instance_" + typed, "_" + typed)
        .flatMap(name -> database.table(name).stream())
        .findFirst()
        .orElseThrow(() -> unknown(database, typed));
  }

  /** Whether the wire names the table's rows by number. */
  public static boolean travelsByIndex(String table) {
    return Stream.of(SKILL, EFFECT, PLAYER, REMOTE_PLAYER, TRAVEL_MAP)
        .anyMatch(table::equalsIgnoreCase);
  }

  /** The shortest name that {@link #resolve} takes for a table. */
  public static String shortName(String table) {
    return NICKNAMES.entrySet().stream()
        .filter(nickname -> nickname.getValue().equalsIgnoreCase(table))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(table.toLowerCase(Locale.ROOT).replaceFirst("^_(template_|instance_)?", ""));
  }

  private static ClientDataException unknown(Database database, String typed) {
    List<String> names =
        database.tables().stream()
            .map(table -> typed.startsWith("_") ? table.name() : shortName(table.name()))
            .toList();
    return new ClientDataException(
        "the database has no table '%s'. %s"
            .formatted(typed, Nearest.suggest(typed, names, "'dso-tool db tables' lists them.")));
  }
}
