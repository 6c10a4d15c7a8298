package dsotool.emulator.pc.features.prop;

import dsotool.db.map.Point;
import dsotool.db.map.Prop;
import dsotool.db.map.PropKind;
import dsotool.db.map.Signal;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.PropOffer;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.key.Key;
import dsotool.protocol.pc.value.Ticks;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The props of one map that can be used, and who has used them. */
final class Props {
  private static final Key<Props> KEY = new Key<>("props");
  private static final double REACH = 8;
  private static final double SAME_SPOT = 1.5;
  private static final List<String> RARITIES = List.of("_magic_", "_rare_", "_epic_");

  /** When a lever that is not for one use can be pulled again. It is a guess. */
  private static final double RESET_SECONDS = 2;

  /** In place of a character's id. */
  private static final int EVERYONE = 0;

  enum State {
    INACTIVE,
    ACTIVE,
    USED
  }

  /** A click has been answered, and the player is to see its result. */
  record Clicked(Player player, Prop prop, Player user, State state)
      implements WorldEvent.OfPlayer {}

  /** Props may have come or gone, or have another state. */
  record Changed(Player player) implements WorldEvent.OfPlayer {}

  private record Use(Prop prop, int character) {}

  private final MapInstance map;
  private final Set<String> namedBySignals;
  private final Map<Point, Integer> rarityBySpot = new HashMap<>();
  private final Set<Use> uses = new HashSet<>();
  private List<Prop> shown;

  private Props(MapInstance map) {
    this.map = map;
    namedBySignals =
        map.data().maps().scripts().on(map.definition().access()).signals().stream()
            .filter(signal -> signal.happening() == Signal.Happening.PLAYER_INTERACTED_PROP)
            .flatMap(signal -> signal.subjects().stream())
            .collect(Collectors.toUnmodifiableSet());
    shown = choose();
  }

  static Props on(MapInstance map) {
    return map.attachments().get(KEY, () -> new Props(map));
  }

  /** The props that this player alone may use, and only now. */
  static Map<Prop, PropOffer> offersTo(Player player) {
    Map<Prop, PropOffer> offers = new LinkedHashMap<>();
    player.map().publish(new WorldEvent.PropOffersWanted(player, offers));
    return offers;
  }

  /** Those that everyone sees. */
  List<Prop> shown() {
    return shown;
  }

  State stateOf(Prop prop, Player player) {
    return !prop.kind().active()
        ? State.INACTIVE
        : uses.contains(useBy(player, prop)) ? State.USED : State.ACTIVE;
  }

  void followScene() {
    shown = choose();
    map.players().forEach(player -> map.publish(new Changed(player)));
  }

  /** Even a click that does nothing is answered, or the client would wait on it for ever. */
  void click(Player player, int id) {
    Map<Prop, PropOffer> offers = offersTo(player);
    Stream.concat(offers.keySet().stream(), shown.stream())
        .filter(prop -> map.scene().idOf(prop) == id)
        .findFirst()
        .ifPresent(
            prop -> {
              PropOffer offer = offers.get(prop);
              if (offer == null) {
                use(player, prop);
              } else {
                takeUp(player, prop, offer);
              }
            });
  }

  private void takeUp(Player player, Prop prop, PropOffer offer) {
    boolean works = offer.usable() && reaches(player, prop);
    map.publish(new Clicked(player, prop, player, works ? State.USED : State.ACTIVE));
    if (works) {
      map.publish(new WorldEvent.OfferedPropUsed(player, prop, offer));
    }
  }

  private static boolean reaches(Player player, Prop prop) {
    return player.isAlive() && player.position().distanceTo(prop.position()) <= REACH;
  }

  private void use(Player player, Prop prop) {
    boolean works =
        stateOf(prop, player) == State.ACTIVE
            && reaches(player, prop)
            && spendKeys(player, prop.kind());
    Use use = useBy(player, prop);
    // The client opens a workbench's window by itself, and any number of times.
    boolean usesUp = works && !prop.kind().operation().startsWith("Open");
    if (usesUp) {
      uses.add(use);
    }
    (usesUp ? witnessesOf(use) : List.of(player))
        .forEach(
            witness -> map.publish(new Clicked(witness, prop, player, stateOf(prop, witness))));
    if (works) {
      map.publish(new WorldEvent.PropUsed(player, prop));
    }
    if (usesUp) {
      show(use);
      renewLater(use);
    }
  }

  private void renewLater(Use use) {
    PropKind kind = use.prop.kind();
    boolean isLever = !kind.oneShot() && !kind.individual() && kind.loot().isEmpty();
    double seconds =
        use.prop.respawnSeconds() > 0 ? use.prop.respawnSeconds() : isLever ? RESET_SECONDS : 0;
    if (seconds > 0) {
      map.after(
          Ticks.ofSeconds(seconds),
          () -> {
            uses.remove(use);
            show(use);
          });
    }
  }

  private void show(Use use) {
    witnessesOf(use).forEach(witness -> map.publish(new Changed(witness)));
  }

  private List<Player> witnessesOf(Use use) {
    return map.players().stream().filter(player -> useBy(player, use.prop).equals(use)).toList();
  }

  private static Use useBy(Player player, Prop prop) {
    return new Use(prop, prop.kind().individual() ? player.characterId() : EVERYONE);
  }

  /** All of them, or none. */
  private static boolean spendKeys(Player player, PropKind kind) {
    return kind.key().isEmpty()
        || player.changeInventory(
            inventory -> {
              Optional<Inventory> left = Optional.of(inventory);
              for (int spent = 0; spent < Math.max(1, kind.keys()) && left.isPresent(); spent++) {
                Inventory now = left.get();
                left =
                    now.held().stream()
                        .filter(held -> held.item().template().equalsIgnoreCase(kind.key()))
                        .findFirst()
                        .flatMap(held -> now.useUp(held.item().id(), 1));
              }
              return left;
            });
  }

  /** The live service announces a few of a map's hundreds. Which ones is a guess. */
  private List<Prop> choose() {
    List<Prop> usable =
        map.definition().props().stream().filter(this::isUsable).distinct().toList();
    return usable.stream()
        .filter(prop -> prop.kind().loot().isEmpty() || prop.equals(chestFor(prop, usable)))
        .toList();
  }

  private boolean isUsable(Prop prop) {
    PropKind kind = prop.kind();
    return !kind.forQuests()
        && (!kind.operation().isEmpty()
            || !kind.loot().isEmpty()
            || prop.names().stream()
                .anyMatch(name -> namedBySignals.contains(name.toLowerCase(Locale.ROOT))));
  }

  /** Chests of several rarities stand on one spot, and one of them is shown. */
  private Prop chestFor(Prop chest, List<Prop> all) {
    List<Prop> stack =
        all.stream()
            .filter(
                other ->
                    !other.kind().loot().isEmpty()
                        && other.position().distanceTo(chest.position()) <= SAME_SPOT)
            .toList();
    if (stack.stream().allMatch(other -> rarityOf(other) == 0)) {
      return chest;
    }
    int rolled = rarityBySpot.computeIfAbsent(stack.get(0).position(), unused -> rollRarity());
    return Collections.min(
        stack, Comparator.comparingInt(other -> Math.abs(rarityOf(other) - rolled)));
  }

  private int rollRarity() {
    double roll = map.random().nextDouble(100);
    List<Double> chances = map.difficulty().rarities();
    for (int rarity = 1; rarity <= chances.size(); rarity++) {
      roll -= chances.get(rarity - 1);
      if (roll < 0) {
        return rarity;
      }
    }
    return 0;
  }

  private static int rarityOf(Prop chest) {
    String id = chest.kind().id().toLowerCase(Locale.ROOT);
    return IntStream.range(0, RARITIES.size())
            .filter(i -> id.contains(RARITIES.get(i)))
            .findFirst()
            .orElse(-1)
        + 1;
  }
}
