package dsotool.bot.pc.play;

import static java.util.Objects.requireNonNull;

import dsotool.bot.Script;
import dsotool.bot.Violation;
import dsotool.bot.pc.Launch;
import dsotool.bot.pc.PcClient;
import dsotool.bot.pc.model.ClientWorld;
import dsotool.bot.pc.model.KnownActor;
import dsotool.db.map.Atlas;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapAccess;
import dsotool.db.map.Point;
import dsotool.db.quest.Quest;
import dsotool.db.template.CharClass;
import dsotool.net.Loop;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.combat.Respawn;
import dsotool.protocol.pc.command.player.QuickSlots;
import dsotool.protocol.pc.command.player.Slot;
import dsotool.protocol.pc.command.session.Logout;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One client with a character of its own, and the steps that all its scripts share. */
public final class Bot {
  /** Bot number N has this account id plus N, unless it is given one. */
  private static final int ACCOUNT_BASE = 900_000;

  private static final List<CharClass> CLASSES =
      List.of(CharClass.WARRIOR, CharClass.MAGE, CharClass.RANGER, CharClass.DWARF);

  /** A place that a new character's bar leaves empty, so that finding it filled shows a save. */
  private static final int MARKED_SLOT = 7;

  private static final int BODY_SLOTS = 8;

  /**
   * How a run ended.
   *
   * @param actionBar the first bar as the server sent it on entering, without its empty slots
   * @param foundOwnBar whether that bar was the one that an earlier run arranged
   * @param quests those that it has closed on this run
   * @param problem null if all went well
   */
  public record Report(
      String name,
      int characterId,
      boolean created,
      List<String> actionBar,
      boolean foundOwnBar,
      String map,
      int level,
      int kills,
      int deaths,
      int pickups,
      List<String> quests,
      List<Stuck> stuck,
      @Nullable String problem) {}

  /** A quest that it gave up, and what it could not do for it. */
  public record Stuck(String quest, String map, String step) {
    String describe() {
      return "is stuck in " + quest + " on " + map + ": it could not " + step;
    }
  }

  final Script script = new Script();
  final PlayerInput input;
  final BotLog log;
  final Loop loop;
  private final PcClient client;
  private final String name;
  private final CharClass charClass;
  private final Set<String> visited = new HashSet<>();
  private List<Slot> firstBar = List.of();
  private String map = "";
  private int level;
  private boolean entering;
  private boolean quitting;

  /** Bots are numbered from 1; the number picks the class. */
  public Bot(Loop loop, Launch launch, int number, String name, Consumer<String> narrator) {
    this.loop = loop;
    this.name = name;
    client = new PcClient(loop, launch, number);
    input = new PlayerInput(client);
    log = new BotLog(name, input, narrator);
    charClass = CLASSES.get((number - 1) % CLASSES.size());
  }

  public PlayerInput input() {
    return input;
  }

  public static int accountOf(int number) {
    return ACCOUNT_BASE + number;
  }

  public static String nameOf(int number) {
    return "Bot" + number;
  }

  /** Runs the script, from any thread, and then logs out. */
  CompletableFuture<Report> run(Duration startDelay) {
    logOut();
    CompletableFuture<Report> report = new CompletableFuture<>();
    loop.execute(
        () ->
            loop.scheduler()
                .after(
                    startDelay,
                    () -> {
                      CompletableFuture<?> unused =
                          script
                              .run(loop.scheduler(), PlayerInput.FRAME, this::trouble)
                              .thenAccept(
                                  problem -> {
                                    client.quit();
                                    report.complete(report(problem.orElse(null)));
                                  });
                    }));
    return report;
  }

  /**
   * From login to standing in the world, with the action bar arranged. A second call adds nothing.
   */
  void enter() {
    if (entering) {
      return;
    }
    entering = true;
    script
        .then(client::start)
        .until("enter the world", () -> input.enterAs(name, charClass))
        .then(
            () -> {
              ClientWorld world = input.world();
              if (log.created()) {
                checkStartingGear(world);
              }
              firstBar = world.bars().isEmpty() ? List.of() : world.bars().get(0);
              log.tell(
                  (log.created()
                          ? "enters "
                          : "is found again, at level "
                              + world.progress().level()
                              + ", and enters ")
                      + world.map()
                      + " as a "
                      + charClass.id());
              if (foundOwnBar()) {
                log.tell("finds its action bar as it left it");
              } else if (!firstBar.isEmpty()) {
                List<Slot> arranged = new ArrayList<>(firstBar);
                arranged.set(MARKED_SLOT, firstBar.get(0));
                client.send(new QuickSlots(arranged, 0));
                log.tell("arranges its action bar");
              }
            });
  }

  /** Walks this far along x, and waits for the server to report it back. */
  void walk(float distance) {
    AtomicReference<Point> goal = new AtomicReference<>(new Point(0, 0, 0));
    AtomicBoolean echoed = new AtomicBoolean();
    client.witness(
        addressed -> {
          if (!echoed.get() && addressed.command() instanceof Move move && move.speed() > 0) {
            echoed.set(
                client.world().filter(world -> world.self().id() == addressed.actor()).isPresent());
          }
        });
    script
        .then(
            () -> {
              Point from = input.world().self().position();
              goal.set(new Point(from.x() + distance, from.y(), from.z()));
            })
        .until(
            "walk",
            () ->
                !mustRise()
                    && (echoed.get()
                        ? input.runTo(requireNonNull(goal.get()), 0)
                        : stepUntilEchoed(goal, distance)))
        .then(() -> log.tell("walks " + Math.abs(Math.round(distance)) + " units"));
  }

  /** An echo may be lost, or withheld while the server has much to send, so the walk goes on. */
  private boolean stepUntilEchoed(AtomicReference<Point> goal, float distance) {
    Point here = input.world().self().position();
    if (input.runTo(requireNonNull(goal.get()), 0)) {
      goal.set(
          new Point(
              here.x(), here.y(), here.z() + (client.tick() % 2 == 0 ? distance : -distance)));
    }
    return false;
  }

  /** One frame of fighting, looting and rising again. False if there is nothing to do. */
  boolean hunt() {
    if (mustRise() || !input.loot()) {
      return true;
    }
    Optional<KnownActor> prey = input.prey();
    prey.ifPresent(input::attack);
    return prey.isPresent();
  }

  /** Whether the character is dead or between maps. If it is asked how to respawn, it answers. */
  boolean mustRise() {
    ClientWorld world = client.world().orElse(null);
    if (world != null && world.isAskedToRespawn()) {
      boolean canPay = world.money().andermant() >= client.launch().data().respawnCosts().onSpot();
      client.send(new Respawn(false, canPay));
    }
    return world == null || world.self().isDead();
  }

  /** The wardrobe asserts unless all the slots that show on the body are filled. */
  private void checkStartingGear(ClientWorld world) {
    boolean dataHasIt =
        client
            .launch()
            .data()
            .playerClass(charClass)
            .filter(own -> own.slotsLeftEmpty().isEmpty())
            .isPresent();
    Violation.unless(
        !dataHasIt || IntStream.range(0, BODY_SLOTS).allMatch(world.bag().filledSlots()::contains),
        () -> "a new character has empty slots on its body");
  }

  void playQuests(QuestGuide guide, Predicate<Quest> wanted) {
    script.until("play the quests", Duration.ofDays(1), new QuestRun(this, guide, wanted)::frame);
  }

  void clearMap() {
    script
        .until("clear the map", Duration.ofMinutes(20), new DungeonRun(this)::frame)
        .then(() -> log.tell("has cleared " + input.map().access().id()));
  }

  /** Takes an open exit, if possible to a map with a way on that this run has not been on. */
  void takeExit() {
    AtomicReference<ClientWorld> left = new AtomicReference<>();
    script
        .until(
            "reach an exit",
            Duration.ofMinutes(2),
            () -> {
              left.set(client.world().orElse(null));
              return !mustRise() && input.leaveBy(nextExit());
            })
        .until("change map", () -> client.world().filter(world -> world != left.get()).isPresent())
        .then(
            () -> {
              MapAccess access = input.map().access();
              log.tell(
                  "changes map, through the login tier, to "
                      + access.map().id()
                      + (access.difficulty() > 0 ? " at difficulty " + access.difficulty() : ""));
            });
  }

  private GameMap.Exit nextExit() {
    Atlas atlas = client.launch().data().maps();
    return input.map().exits().stream()
        .filter(exit -> exit.active() && atlas.resolve(exit.destination()).isPresent())
        .min(
            Comparator.comparing(
                exit -> atlas.load(exit.destination()),
                Comparator.<GameMap, Boolean>comparing(there -> there.exits().isEmpty())
                    .thenComparing(there -> visited.contains(there.id()))))
        .orElseThrow(() -> new Violation("the map has no open exit"));
  }

  /** A logout leads to the selection screen, from which the client quits. */
  private void logOut() {
    script
        .until("be in the world", () -> client.world().isPresent())
        .then(() -> client.send(new Logout(false, true)))
        .until("log out", () -> client.screen().isPresent())
        .then(
            () -> {
              quitting = true;
              client.quit();
            })
        .until("leave", client::isOffline);
  }

  private Optional<String> trouble() {
    client.keepUp();
    client
        .world()
        .ifPresent(
            world -> {
              map = world.map();
              visited.add(map);
              level = world.progress().level();
            });
    return client.failure().or(() -> client.disconnection().filter(unused -> !quitting));
  }

  private boolean foundOwnBar() {
    return !firstBar.isEmpty() && !firstBar.get(MARKED_SLOT).equals(Slot.EMPTY);
  }

  private Report report(@Nullable String problem) {
    List<String> bar =
        firstBar.stream().filter(slot -> !slot.equals(Slot.EMPTY)).map(Slot::id).toList();
    return new Report(
        name,
        client.characterId(),
        log.created(),
        bar,
        foundOwnBar(),
        map,
        level,
        log.kills(),
        log.deaths(),
        log.pickups(),
        log.closedQuests(),
        log.stuck(),
        problem != null
            ? problem
            : log.stuck().stream().findFirst().map(Stuck::describe).orElse(null));
  }
}
