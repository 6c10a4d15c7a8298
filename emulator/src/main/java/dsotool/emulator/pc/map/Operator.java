package dsotool.emulator.pc.map;

import dsotool.db.GameData;
import dsotool.db.Nearest;
import dsotool.db.grammar.Operand;
import dsotool.db.map.MapAccess;
import dsotool.db.map.Point;
import dsotool.db.template.Item;
import dsotool.db.template.Levels;
import dsotool.db.template.Monster;
import dsotool.db.template.StatusEffect;
import dsotool.emulator.pc.view.PlayerController;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.content.SpawnPlanner;
import dsotool.emulator.store.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The operator's console: one line in, its answer out. Call it on the map tier's loop. */
public final class Operator {
  private static final int MAX_SPAWNED = 1000;
  private static final double SPAWN_DISTANCE = 4;
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");

  private static final List<String> HELP =
      List.of(
          "who",
          "spawn PLAYER CREATURE [COUNT]",
          "give PLAYER ITEM [COUNT]",
          "level PLAYER LEVEL",
          "effect PLAYER EFFECT [SECONDS [PARAMETER...]]",
          "teleport PLAYER MAP [ENTRY], or teleport PLAYER X Y Z",
          "say TEXT",
          "kick PLAYER");

  /** The operator's own mistake, told in one line. */
  private static final class Mistake extends RuntimeException {
    Mistake(String message) {
      super(message, null, false, false);
    }
  }

  private final MapTier tier;
  private final GameData data;
  private final Predicate<String> announcer;

  /** {@code announcer} says a line to everyone, and returns false if it cannot. */
  public Operator(MapTier tier, GameData data, Predicate<String> announcer) {
    this.tier = tier;
    this.data = data;
    this.announcer = announcer;
  }

  public List<String> run(String line) {
    Deque<String> words =
        WORD.matcher(line)
            .results()
            .map(word -> word.group(word.group(1) != null ? 1 : 2))
            .collect(Collectors.toCollection(ArrayDeque::new));
    if (words.isEmpty()) {
      return List.of();
    }
    String verb = words.remove().toLowerCase(Locale.ROOT);
    try {
      return switch (verb) {
        case "who" -> who();
        case "spawn" -> List.of(spawn(avatar(words), words));
        case "give" -> List.of(give(avatar(words), words));
        case "level" -> List.of(level(avatar(words), words));
        case "effect" -> List.of(effect(avatar(words), words));
        case "teleport" -> List.of(teleport(visit(words), words));
        case "say" -> List.of(say(line.strip().substring(verb.length()).strip()));
        case "kick" -> List.of(kick(visit(words)));
        case "help", "?" -> HELP;
        default -> throw new Mistake("There is no command " + verb + ". Type help.");
      };
    } catch (Mistake mistake) {
      return Stream.concat(
              Stream.of(String.valueOf(mistake.getMessage())),
              HELP.stream()
                  .filter(usage -> usage.startsWith(verb + " "))
                  .map(usage -> "Usage: " + usage))
          .toList();
    }
  }

  private List<String> who() {
    List<String> lines =
        tier.visits().stream()
            .flatMap(
                visit ->
                    visit.avatar().stream()
                        .map(
                            avatar -> {
                              Player player = avatar.player();
                              Point at = player.position();
                              return String.format(
                                  Locale.ROOT,
                                  "%s, level %d %s, health %d/%d, on %s at %.1f %.1f %.1f, from %s",
                                  player.name(),
                                  player.level(),
                                  player.playerClass().charClass().id(),
                                  player.health(),
                                  player.maxHealth(),
                                  visit.access().id(),
                                  at.x(),
                                  at.y(),
                                  at.z(),
                                  visit.session().remote());
                            }))
            .toList();
    return lines.isEmpty() ? List.of("Nobody is in the world.") : lines;
  }

  private String spawn(PlayerController near, Deque<String> words) {
    Monster monster = lookUp(words, "creature", data.monsters()::find, data.monsters()::ids);
    MapInstance instance = near.instance();
    int count =
        words.isEmpty()
            ? 1
            : (int)
                number(
                    words,
                    "count",
                    1,
                    Math.min(MAX_SPAWNED, SpawnPlanner.MAX_CREATURES - instance.creatureCount()));
    for (int i = 0; i < count; i++) {
      instance.spawn(
          new Spawn(
              monster,
              near.player().level(),
              SpawnPlanner.spread(near.player().position(), i, SPAWN_DISTANCE, SPAWN_DISTANCE),
              0,
              0));
    }
    return "Spawned " + count + " " + monster.id() + " near " + near.player().name() + ".";
  }

  private String give(PlayerController to, Deque<String> words) {
    Item item = lookUp(words, "item", data.items()::find, data.items()::ids);
    int count = words.isEmpty() ? 1 : (int) number(words, "count", 1, 10_000);
    int given = to.instance().possessions().give(to.player(), item, count);
    return "Gave "
        + to.player().name()
        + " "
        + given
        + " "
        + item.id()
        + (given < count ? "; the bag is full." : ".");
  }

  private String level(PlayerController of, Deque<String> words) {
    of.instance().setLevel(of.player(), (int) number(words, "level", 1, Levels.PLAYER_CAP));
    return of.player().name() + " is level " + of.player().level() + ".";
  }

  private String effect(PlayerController on, Deque<String> words) {
    StatusEffect effect = lookUp(words, "effect", data.effects()::find, data.effects()::ids);
    double seconds =
        words.isEmpty() ? effect.seconds() : number(words, "number of seconds", 0, 86_400);
    List<Double> parameters = new ArrayList<>();
    while (!words.isEmpty() && parameters.size() < Operand.Parameter.NAMES.size()) {
      parameters.add(number(words, "parameter", -1_000_000, 1_000_000));
    }
    on.instance().applyEffect(on.player(), effect, seconds, List.copyOf(parameters));
    return on.player().name() + " has " + effect.id() + " for " + seconds + " s.";
  }

  private String teleport(MapSession visit, Deque<String> words) {
    PlayerController avatar = visit.avatar().orElseThrow();
    if (words.size() == 3) {
      List<Float> xyz =
          Stream.of("x", "y", "z")
              .map(axis -> (float) number(words, axis, -100_000, 100_000))
              .toList();
      avatar.instance().teleport(avatar.player(), new Point(xyz.get(0), xyz.get(1), xyz.get(2)));
      return "Moved " + avatar.player().name() + ".";
    }
    MapAccess map = lookUp(words, "map", id -> MapFacts.find(data, id), data.maps()::ids);
    visit.travel(map, words.isEmpty() ? "" : words.remove());
    return avatar.player().name() + " travels to " + map.id() + ".";
  }

  private String say(String text) {
    if (text.isEmpty()) {
      throw new Mistake("The text is missing.");
    }
    return announcer.test(text) ? "Said." : "Saying needs the chat tier in this process.";
  }

  private static String kick(MapSession visit) {
    visit.session().dismiss("the operator kicked " + visit.identity().name());
    return "Kicked " + visit.identity().name() + ".";
  }

  private PlayerController avatar(Deque<String> words) {
    return visit(words).avatar().orElseThrow();
  }

  private MapSession visit(Deque<String> words) {
    List<MapSession> present =
        tier.visits().stream().filter(visit -> visit.avatar().isPresent()).toList();
    return lookUp(
        words,
        "player",
        name ->
            present.stream()
                .filter(visit -> Names.key(visit.identity().name()).equals(Names.key(name)))
                .findFirst(),
        () -> present.stream().map(visit -> visit.identity().name()).toList());
  }

  private static <T> T lookUp(
      Deque<String> words,
      String kind,
      Function<String, Optional<T>> find,
      Supplier<List<String>> names) {
    String name = next(words, kind);
    return find.apply(name)
        .orElseThrow(
            () ->
                new Mistake(
                    ("There is no "
                            + kind
                            + " "
                            + name
                            + ". "
                            + Nearest.suggest(name, names.get(), ""))
                        .strip()));
  }

  private static double number(Deque<String> words, String kind, int least, int most) {
    String word = next(words, kind);
    double value = word.matches("-?\\d{1,9}(\\.\\d+)?") ? Double.parseDouble(word) : Double.NaN;
    if (!(value >= least && value <= most)) {
      throw new Mistake(
          "The " + kind + " must be from " + least + " to " + most + ", not " + word + ".");
    }
    return value;
  }

  private static String next(Deque<String> words, String kind) {
    if (words.isEmpty()) {
      throw new Mistake("The " + kind + " is missing.");
    }
    return words.remove();
  }
}
