package dsotool.db.quest;

import dsotool.db.grammar.Tokens;
import dsotool.db.map.Atlas;
import dsotool.db.map.MapAccess;
import dsotool.db.map.MapInfo;
import dsotool.db.template.CharClass;
import dsotool.db.template.LevelRange;
import dsotool.db.template.Template;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One quest. The names that it refers to are in lower case, and may name nothing.
 *
 * @param giver the template of the NPC who offers it; may be empty, like {@code goal}, who takes it
 *     back
 * @param resets the quests that become open again with this one
 * @param gifts the items that come with accepting it
 */
public record Quest(
    String id,
    Type type,
    int level,
    List<String> maps,
    String chapter,
    String giver,
    String goal,
    Terms terms,
    List<String> startSignals,
    List<String> stopSignals,
    boolean boundToMap,
    boolean deletable,
    Repetition repetition,
    List<String> resets,
    List<String> followUps,
    List<Task> tasks,
    List<QuestEvent.Drop> gifts,
    List<Reward> rewards)
    implements Template {

  /** The log has a bit for each task. */
  public static final int MAX_TASKS = 16;

  /** In the order of their numbers on the wire. */
  public enum Type {
    REPEATABLE,
    HEROIC_REPEATABLE,
    EVENT_REPEATABLE,
    PVP_REPEATABLE,
    ROW_REPEATABLE,
    LOCAL,
    /** The main story. */
    WORLD,
    HEROIC,
    EVENT,
    PVP,
    CRAFTING,
    CRAFTING_REPEATABLE,
    WANTED_REPEATABLE,
    TREASURE_DIGGING_REPEATABLE;

    @SuppressWarnings("EnumOrdinal") // The order is the wire's.
    public int wireNumber() {
      return ordinal();
    }
  }

  public enum Repetition {
    NEVER,
    AT_ONCE,
    DAILY,
    WEEKLY
  }

  /**
   * Who may take it.
   *
   * @param released false for a quest that is switched off or regional
   * @param required the quests that must be closed: all of them, or else any one
   * @param events any one of these must be running
   */
  public record Terms(
      boolean released,
      LevelRange levels,
      Set<CharClass> classes,
      List<String> required,
      boolean requiresAll,
      List<String> events) {}

  /** {@code rarity} is as written, and may be empty. */
  public record Reward(
      Kind kind,
      String value,
      int amount,
      Set<CharClass> classes,
      String rarity,
      boolean atPlayerLevel) {
    public enum Kind {
      XP,
      /** Percent of the span of the player's level. */
      DYNAMIC_XP,
      /** Copper. */
      VC,
      /** Andermant. */
      RC,
      LOOT,
      STATUS_EFFECT,
      OTHER
    }

    public double number() {
      return Math.max(0, Math.min(Integer.MAX_VALUE, Tokens.number(value).orElse(0)));
    }
  }

  /** Its Id in lower case. */
  public String key() {
    return id.toLowerCase(Locale.ROOT);
  }

  public Stream<QuestEvent> events() {
    return tasks.stream().flatMap(task -> task.events().stream());
  }

  public Stream<QuestEvent.Drop> drops() {
    return Stream.concat(gifts.stream(), events().flatMap(event -> event.drops().stream()));
  }

  /** The maps of a task that the data has, or else those of the quest. There may be none. */
  public List<MapInfo> mapsOf(Task task, Atlas atlas) {
    return Stream.of(task.maps(), maps)
        .map(
            names ->
                names.stream()
                    .flatMap(name -> atlas.resolve(name).stream())
                    .map(MapAccess::map)
                    .toList())
        .filter(known -> !known.isEmpty())
        .findFirst()
        .orElse(List.of());
  }
}
