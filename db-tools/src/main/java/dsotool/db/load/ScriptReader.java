package dsotool.db.load;

import dsotool.db.grammar.Tokens;
import dsotool.db.map.MapEvent;
import dsotool.db.map.MapScripts;
import dsotool.db.map.PropKind;
import dsotool.db.map.Signal;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.Catalog;
import dsotool.db.template.LevelRange;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads signals, map events and props. */
final class ScriptReader {
  private static final PropKind NO_TEMPLATE =
      new PropKind("", true, false, false, false, "", "", "", 0);
  private static final Function<String, Optional<Signal.Happening>> HAPPENINGS =
      Tokens.vocabulary(Signal.Happening.values());

  /** The client's own signals that a server can tell too. */
  private static final Set<Signal.Happening> SHARED =
      Set.of(
          Signal.Happening.PLAYER_ENTERED_MAP,
          Signal.Happening.PLAYER_ENTERED_MAP_ID,
          Signal.Happening.PLAYER_LEVEL_UP,
          Signal.Happening.PLAYER_INTERACTED_PROP);

  private ScriptReader() {}

  static MapScripts read(Database database) {
    return new MapScripts(
        database.read("_Template_Signal", ScriptReader::signal),
        database.read("_Template_Events", ScriptReader::event),
        new Catalog<>(
            database.read(
                "_Template_StateObject",
                row -> Columns.id(row).map(id -> prop(id, row, NO_TEMPLATE)))));
  }

  /** What the row leaves empty is as in the template. */
  static PropKind prop(String id, Row row, PropKind template) {
    String state = row.text("State");
    return new PropKind(
        id,
        state.isEmpty() ? template.active() : !state.equalsIgnoreCase("inactive"),
        row.flag("OneShot", template.oneShot()),
        row.flag("IndividualUsage", template.individual()),
        row.flag("QuestControlled", template.forQuests()),
        firstText(row, template.operation(), "InteractOperation"),
        firstText(row, template.loot(), "ChestId", "LootListId"),
        firstText(row, template.key(), "KeyId"),
        (int) row.number("KeyAmount", template.keys()));
  }

  private static Optional<Signal> signal(Row row) {
    boolean clientsOwn = row.text("SignalType").equalsIgnoreCase("ClientSignal");
    int highest = row.integer("MaxLevel");
    return HAPPENINGS
        .apply(row.text("EventType"))
        .filter(
            happening -> row.flag("Enabled", true) && (!clientsOwn || SHARED.contains(happening)))
        .map(
            happening ->
                new Signal(
                    row.text("SignalId").toLowerCase(Locale.ROOT),
                    happening,
                    names(row, "EventParam"),
                    maps(row),
                    new LevelRange(
                        row.integer("MinLevel"), highest > 0 ? highest : LevelRange.UNLIMITED),
                    Columns.allowedClasses(row),
                    row.integer("PlayerAmount"),
                    condition(row, "EventRunning", "EventNotRunning"),
                    condition(row, "MapUnlocked", "MapNotUnlocked"),
                    condition(row, "QuestAccepted", "QuestNotAccepted"),
                    condition(row, "QuestSolved", "QuestNotSolved"),
                    condition(row, "QuestTaskDone", "QuestTaskNotDone")));
  }

  private static Signal.Condition condition(Row row, String all, String none) {
    return new Signal.Condition(names(row, all), names(row, none));
  }

  private static Optional<MapEvent> event(Row row) {
    return Optional.of(row.text("Id").toLowerCase(Locale.ROOT))
        .filter(id -> row.flag("MapLocal") && !row.flag("ClientOnly"))
        .map(
            id ->
                new MapEvent(
                    id,
                    maps(row),
                    names(row, "StartSignalId"),
                    names(row, "EndSignalId"),
                    row.number("MapEventStartDelay"),
                    row.number("MapEventDuration")));
  }

  private static Set<String> maps(Row row) {
    return names(row, "Map").stream()
        .map(map -> map.replaceFirst("_diff_\\d+$", ""))
        .collect(Collectors.toUnmodifiableSet());
  }

  private static Set<String> names(Row row, String column) {
    return row.words(column, Columns.NAMES).stream()
        .filter(name -> !name.equals("0"))
        .map(name -> name.toLowerCase(Locale.ROOT))
        .collect(Collectors.toUnmodifiableSet());
  }

  private static String firstText(Row row, String otherwise, String... columns) {
    return Arrays.stream(columns)
        .map(row::text)
        .filter(text -> !text.isEmpty() && !text.equals("0"))
        .findFirst()
        .orElse(otherwise);
  }
}
