package dsotool.db.map;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * Every row of a map's files, for all difficulties and events.
 *
 * @param hasDatabase false for a map whose own database is not among the client's files
 * @param events the events that the client knows on this map, as it spells them
 * @param variants empty if the map has no usable {@code .mvr} file
 */
public record MapContents(
    boolean hasDatabase,
    Optional<Point> origin,
    Map<Integer, EventSet> eventSets,
    Set<String> events,
    Optional<Variants> variants,
    List<Gated<GameMap.Entry>> entries,
    List<Gated<GameMap.Exit>> exits,
    List<Gated<GameMap.Npc>> npcs,
    List<Gated<GameMap.SpawnPoint>> spawnPoints,
    List<Gated<SpawnArea>> spawnAreas,
    List<Gated<Prop>> props,
    List<Gated<GameMap.Trigger>> triggers) {

  static final MapContents MISSING = withoutDatabase(Optional.empty());

  /** Exits that are closer together than this are one exit's rows for several difficulties. */
  private static final double SAME_PLACE = 0.5;

  public static MapContents withoutDatabase(Optional<Point> origin) {
    return new MapContents(
        false,
        origin,
        Map.of(),
        Set.of(),
        Optional.empty(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of());
  }

  public static boolean standTogether(Placed one, Placed other) {
    return one.position().distanceTo(other.position()) < SAME_PLACE
        && Math.abs(one.position().y() - other.position().y()) < SAME_PLACE;
  }

  /**
   * What is there for creatures of a level, while some events run. The access group counts as one.
   */
  public GameMap at(MapAccess access, int level, Set<String> runningEvents) {
    Set<String> running = new HashSet<>(runningEvents);
    running.add(access.map().accessGroup().toLowerCase(Locale.ROOT));
    Predicate<Gated<?>> inEvent =
        row ->
            !eventSets.containsKey(row.eventSet())
                || eventSets.get(row.eventSet()).isPresent(running);
    IntPredicate nodeIsOn =
        variants.map(tree -> tree.nodesOn(access.difficulty(), level)).orElse(node -> true);
    Predicate<Gated<?>> present = inEvent.and(row -> nodeIsOn.test(row.node()));
    return new GameMap(
        access,
        origin,
        entries.stream().filter(present).map(Gated::object).toList(),
        exitsWithOneGuidEach(inEvent, present),
        oneOfEachFamily(npcs, present),
        oneOfEachFamily(spawnPoints, present),
        oneOfEachFamily(spawnAreas, present.and(row -> !isReplaced(row, present))),
        oneOfEachFamily(props, present),
        oneOfEachFamily(triggers, present));
  }

  /** A box that an event has brought takes the place of one that is always there. */
  private boolean isReplaced(Gated<?> area, Predicate<Gated<?>> present) {
    return !eventSets.containsKey(area.eventSet())
        && spawnAreas.stream()
            .filter(other -> eventSets.containsKey(other.eventSet()) && present.test(other))
            .anyMatch(other -> other.object().placement().equals(area.object().placement()));
  }

  /**
   * The client builds every exit whose Guid it has ever been sent. So all rows at one place go by
   * the Guid of the first, at every difficulty.
   */
  private List<GameMap.Exit> exitsWithOneGuidEach(
      Predicate<Gated<?>> inEvent, Predicate<Gated<?>> present) {
    List<Gated<GameMap.Exit>> rows = exits.stream().filter(inEvent).toList();
    List<GameMap.Exit> result = new ArrayList<>();
    for (Gated<GameMap.Exit> row : rows) {
      List<Gated<GameMap.Exit>> family =
          rows.stream().filter(other -> standTogether(row.object(), other.object())).toList();
      if (family.stream().anyMatch(present)) {
        result.add(row.object().withGuidOf(family.get(0).object()));
      }
    }
    return List.copyOf(result);
  }

  /** Without the file of variants, rows under nodes that share a place are taken for a family. */
  private <T extends Placed> List<T> oneOfEachFamily(
      List<Gated<T>> rows, Predicate<Gated<?>> present) {
    Set<Placement> taken = new HashSet<>();
    return rows.stream()
        .filter(present)
        .filter(
            row -> variants.isPresent() || row.node() == 0 || taken.add(row.object().placement()))
        .map(Gated::object)
        .toList();
  }
}
