package dsotool.bot.pc.play;

import static java.util.Objects.requireNonNull;

import dsotool.bot.pc.model.KnownActor;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapInfo;
import dsotool.db.map.Placed;
import dsotool.db.map.Point;
import dsotool.db.template.Item;
import dsotool.db.template.Price;
import dsotool.db.template.Vendor;
import dsotool.db.template.Ware;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.actor.Encounter;
import dsotool.protocol.pc.command.actor.NpcInfo;
import dsotool.protocol.pc.command.actor.NpcRequest;
import dsotool.protocol.pc.command.item.InventoryRequest;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.quest.CreatureMarks;
import dsotool.protocol.pc.command.vendor.ShopOffers;
import dsotool.protocol.pc.command.vendor.ShopRequest;
import dsotool.protocol.pc.command.vendor.Transaction;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps that quests are made of. Each method does one frame's worth, and says how it went. */
final class Errands {
  private static final double TALKING_DISTANCE = 2;
  private static final int FRAMES_FOR_AN_ANSWER = 4;
  private static final int FRAMES_FOR_A_HANDOFF = 25;

  enum Step {
    BUSY,
    /** The command for it has been sent. */
    DONE,
    BLOCKED
  }

  private final Bot bot;
  private final PlayerInput input;
  private final QuestGuide guide;
  private String purpose = "";
  private int pause;
  private int roamed;
  private int target;
  private @Nullable GameMap waysFor;
  private Map<MapInfo, GameMap.Exit> ways = Map.of();

  Errands(Bot bot, QuestGuide guide) {
    this.bot = bot;
    this.guide = guide;
    input = bot.input;
  }

  /** What it last tried, in words that follow "could not". */
  String purpose() {
    return purpose;
  }

  void intend(String next) {
    purpose = next;
  }

  /** Uses up a frame, if the last command may still be answered. */
  boolean isWaiting() {
    pause = Math.max(0, pause - 1);
    return pause > 0;
  }

  Step send(Command command) {
    input.client().send(command);
    pause = FRAMES_FOR_AN_ANSWER;
    return Step.DONE;
  }

  /**
   * The rank of the nearest of these maps: 0 for this one, and empty if no open way leads there.
   */
  OptionalInt distanceTo(Set<MapInfo> maps) {
    List<MapInfo> byDistance =
        Stream.concat(Stream.of(input.map().info()), ways().keySet().stream()).toList();
    return IntStream.range(0, byDistance.size())
        .filter(rank -> maps.contains(byDistance.get(rank)))
        .findFirst();
  }

  /** Goes to one of these maps, and there goes on. */
  Step on(Set<MapInfo> maps, Supplier<Step> then) {
    if (maps.contains(input.map().info())) {
      return then.get();
    }
    MapInfo goal = ways().keySet().stream().filter(maps::contains).findFirst().orElse(null);
    if (goal == null) {
      intend(
          "find an open way to "
              + maps.stream().map(MapInfo::id).sorted().findFirst().orElse("its map"));
      return awaitScript();
    }
    GameMap.Exit exit = requireNonNull(ways().get(goal));
    intend("pass the exit " + exit.name() + " on the way to " + goal.id());
    pause = input.leaveBy(exit) ? FRAMES_FOR_A_HANDOFF : 0;
    return Step.BUSY;
  }

  /** Goes up to an NPC of this map, and there goes on. */
  Step atNpc(List<String> names, Function<KnownActor, Step> then) {
    intend("find " + String.join(" or ", names));
    Point here = input.world().self().position();
    // The client keeps an NPC that an event has taken away, so the scene says who is there.
    return input.world().actors().all().stream()
        .filter(
            actor ->
                actor.kind() == KnownActor.Kind.NPC
                    && names.stream().anyMatch(actor.name()::equalsIgnoreCase))
        .filter(
            actor ->
                input.map().npcs().stream()
                    .anyMatch(
                        npc ->
                            npc.id().equals(actor.name())
                                && npc.position().distanceTo(actor.position()) < 1))
        .min(Comparator.comparingDouble(npc -> npc.position().distanceTo(here)))
        .map(npc -> at(npc.position(), () -> then.apply(npc)))
        .orElseGet(this::awaitScript);
  }

  Step at(Point place, Supplier<Step> then) {
    return input.runTo(place, TALKING_DISTANCE) ? then.get() : Step.BUSY;
  }

  /** Opens an NPC's dialogue. */
  Step address(KnownActor npc) {
    send(new NpcRequest(npc.id()));
    return send(new Encounter(npc.id()));
  }

  /** Clicks a line of an NPC's menu, if it is there. */
  Step choose(KnownActor npc, Predicate<NpcInfo.NpcA> line, Command command) {
    if (input.world().quests().menuOf(npc).stream().noneMatch(line)) {
      intend("find it in the menu of " + npc.name());
      return Step.BLOCKED;
    }
    intend("get an answer from " + npc.name());
    address(npc);
    return send(command);
  }

  /** Kills the marked creatures. It keeps to one, or a wall between two would turn it about. */
  Step killMarked() {
    List<CreatureMarks.Mark> marks =
        input.world().quests().marks().stream()
            .filter(
                mark ->
                    input
                        .world()
                        .actors()
                        .find(mark.creature())
                        .filter(KnownActor::isDead)
                        .isEmpty())
            .toList();
    CreatureMarks.Mark mark =
        marks.stream()
            .filter(each -> each.creature() == target)
            .findFirst()
            .or(() -> marks.stream().findFirst())
            .orElse(null);
    if (mark == null) {
      intend("find a creature to kill");
      return Step.BLOCKED;
    }
    target = mark.creature();
    intend("kill " + mark.template());
    input
        .world()
        .actors()
        .find(target)
        .ifPresentOrElse(input::attack, () -> input.runTo(KnownActor.pointOf(mark.position()), 0));
    return Step.BUSY;
  }

  /** Kills whatever it finds, for the loot. */
  Step hunt() {
    List<Placed> places =
        Stream.<Placed>concat(input.map().spawnAreas().stream(), input.map().spawnPoints().stream())
            .toList();
    if (bot.hunt()) {
      return Step.BUSY;
    }
    if (!places.isEmpty() && input.runTo(places.get(roamed % places.size()).position(), 1)) {
      roamed++;
    }
    return Step.BLOCKED;
  }

  /** Throws away a piece of gear if the bag has fewer free cells, and otherwise goes on. */
  Step withRoom(long cells, Supplier<Step> then) {
    Optional<ItemRecord> surplus =
        input.gearInBag().filter(unused -> input.world().bag().freeCells() < cells);
    surplus.ifPresent(item -> send(InventoryRequest.of(item.id(), InventoryRequest.DESTROY)));
    return surplus.isPresent() ? Step.BUSY : then.get();
  }

  /** Buys or hunts until the bag holds so many of these items, and then goes on. */
  Step with(List<String> items, int amount, Supplier<Step> then) {
    if (items.isEmpty() || input.world().bag().countInBag(items) >= amount) {
      return then.get();
    }
    Step step =
        buy(ware ->
                ware.item()
                    .filter(item -> items.stream().anyMatch(item.id()::equalsIgnoreCase))
                    .isPresent())
            .orElseGet(() -> on(guide.wilds(), this::hunt));
    intend("get " + amount + " of " + String.join(" or ", items));
    return step == Step.DONE ? Step.BUSY : step;
  }

  /** Buys one such ware for copper. Empty if none can be reached and afforded. */
  Optional<Step> buy(Predicate<Ware> wanted) {
    for (Vendor vendor : guide.data().market().vendors().all()) {
      for (Ware ware : vendor.wares()) {
        Set<MapInfo> maps = guide.places().ofShop(vendor.id());
        if (wanted.test(ware) && canAfford(vendor.priceOf(ware)) && distanceTo(maps).isPresent()) {
          return Optional.of(on(maps, () -> withRoom(1, () -> buy(vendor, ware))));
        }
      }
    }
    return Optional.empty();
  }

  /** A map's script may bring an NPC or open an exit when its waves are beaten. */
  private Step awaitScript() {
    hunt();
    return Step.BLOCKED;
  }

  private boolean canAfford(Price price) {
    return price.gold() > 0
        && price.equals(Price.ofGold(price.gold()))
        && price.gold() <= input.world().money().gold();
  }

  private Step buy(Vendor vendor, Ware ware) {
    List<String> sellers =
        input.map().npcs().stream()
            .filter(npc -> npc.shop().equalsIgnoreCase(vendor.id()))
            .map(GameMap.Npc::id)
            .toList();
    return atNpc(
        sellers,
        npc -> {
          ShopOffers shop =
              input
                  .world()
                  .shop()
                  .filter(open -> open.shop().equalsIgnoreCase(vendor.id()))
                  .orElse(null);
          if (shop == null
              || shop.offers().stream()
                  .flatMap(Optional::stream)
                  .noneMatch(line -> line.id().equals(ware.id()))) {
            send(new ShopRequest(false, npc.id(), ""));
            return Step.BLOCKED;
          }
          bot.log.tell(
              "orders " + ware.item().map(Item::id).orElse(ware.id()) + " from " + npc.name());
          return send(
              Transaction.of(
                  shop.shop(), new Transaction.Deal(ware.id(), 0, 0, Transaction.Deal.BUY)));
        });
  }

  private Map<MapInfo, GameMap.Exit> ways() {
    if (!input.map().equals(waysFor)) {
      waysFor = input.map();
      ways = guide.waysFrom(input.map());
    }
    return ways;
  }
}
