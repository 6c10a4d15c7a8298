package dsotool.emulator.testing.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.GameData;
import dsotool.db.grammar.Modifier;
import dsotool.db.grammar.Stat;
import dsotool.db.grammar.Tokens;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapAccess;
import dsotool.db.sheet.Source;
import dsotool.db.sheet.Term;
import dsotool.db.template.BodyShape;
import dsotool.db.template.CharClass;
import dsotool.db.template.Monster;
import dsotool.db.template.MonsterStats;
import dsotool.db.template.PlayerClass;
import dsotool.db.template.Summoning;
import dsotool.emulator.console.ConsoleArguments;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.features.Features;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.shop.Shop;
import dsotool.emulator.pc.world.ActiveEffect;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.ActorListener;
import dsotool.emulator.pc.world.Cast;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Damage;
import dsotool.emulator.pc.world.GroundEffect;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Parts;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.PlayerOwner;
import dsotool.emulator.pc.world.Spot;
import dsotool.emulator.pc.world.Ties;
import dsotool.emulator.pc.world.ViewListener;
import dsotool.emulator.pc.world.WorldContext;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Tuning;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Style;
import dsotool.protocol.pc.value.Ticks;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** One map with all the features, and no store, network or client. */
public final class TestWorld {
  public final MapInstance map;

  /** What has happened to the players, and to everyone whom they see. */
  public final List<Damage> hits = new ArrayList<>();

  public final List<String> trips = new ArrayList<>();

  /** Moved by a test that lets time go by outside the game. */
  public Instant now = Instant.EPOCH;

  /** Those of whoever enters next. */
  public Ties ties = Ties.NONE;

  private final FeatureRegistry features;
  private int characters;

  public TestWorld() {
    this(PcTestServer.SAMPLE, Content.NONE);
  }

  /** With no creatures but those that a test spawns. */
  public TestWorld(GameData data, Content content) {
    this(
        data,
        content,
        MapAccess.plain(data.startingMap()),
        new Tuning(0, null, 0, null, null, null));
  }

  /** A map as the data has it. */
  public TestWorld(GameData data, String accessId) {
    this(data, Content.NONE, data.maps().resolve(accessId).orElseThrow(), Tuning.NONE);
  }

  public TestWorld(GameData data, Content content, MapAccess access, Tuning tuning) {
    features = new FeatureRegistry(data, access, Features.all(Shop.DEFAULT));
    map =
        new MapInstance(
            new WorldContext(data, access, () -> content, tuning, features.events(), () -> now),
            access,
            1,
            new SplittableRandom(1),
            0);
  }

  /** A new character at the entry. Its account has 100 andermant. */
  public Player enter(CharClass charClass) {
    PlayerClass playerClass = map.data().playerClass(charClass).orElseThrow();
    Identity identity =
        new Identity(
            ++characters,
            1,
            "sample",
            "Player" + characters,
            new Look(charClass.wireNumber(), 0, Style.PLAIN));
    return enter(
        identity.id(),
        identity.name(),
        identity.look(),
        playerClass,
        features.parts().initial(identity, playerClass, Instant.EPOCH));
  }

  /** A warrior of this level, whose blows do exactly 100 before any modifier. */
  public Player fighter(int level) {
    Player player = enter(CharClass.WARRIOR);
    operate(player, "level " + level);
    player.changeInventory(inventory -> inventory.destroy(item(player, "warrior_cudgel").id()));
    grant(player, "Damage:" + (100 - player.stat(Stat.MIN_DAMAGE)) + ",absolute");
    return player;
  }

  /** Brings in a player who was saved on another map, or with other data. */
  public Player receive(Player player) {
    return enter(
        player.characterId(),
        player.name(),
        player.look(),
        map.data().playerClass(player.playerClass().charClass()).orElseThrow(),
        player.parts());
  }

  /** Puts a player beside an NPC, and returns that. */
  public GameMap.Npc visit(Player player, String npc) {
    GameMap.Npc found =
        map.definition().npcs().stream()
            .filter(each -> each.id().equals(npc))
            .findFirst()
            .orElseThrow();
    map.teleport(player, new Spot(found.position(), 0));
    return found;
  }

  /** Saves a player, lets some seconds go by, and brings it back. */
  public Player reenter(Player player, int secondsAway) {
    map.publish(new WorldEvent.Saving(player));
    map.leave(player);
    now = now.plusSeconds(secondsAway);
    return enter(
        player.characterId(), player.name(), player.look(), player.playerClass(), player.parts());
  }

  private Player enter(int id, String name, Look look, PlayerClass playerClass, Parts parts) {
    Observer observer = new Observer();
    observer.player =
        map.enter(
            new Player.Arrival(id, name, look, playerClass, parts, 100, ties),
            map.entry(),
            observer,
            observer);
    return observer.player;
  }

  /** Adds modifiers to a player's sheet, as gear would. */
  public void grant(Player player, String modifiers) {
    List<Term> terms =
        Tokens.split(modifiers, ";").stream()
            .map(text -> Term.of(Modifier.parse(text).orElseThrow(), List.of(), 1))
            .toList();
    player.setSheetSources(new Key<>("test"), List.of(new Source(Source.Kind.ITEM, "test", terms)));
  }

  /** Runs a command of the console, written without the player's name. */
  public String operate(Player player, String line) {
    ConsoleArguments words = new ConsoleArguments(line);
    String name = words.next("command");
    return features.consoleCommands().stream()
        .filter(command -> command.usage().startsWith(name + " "))
        .findFirst()
        .orElseThrow()
        .action()
        .apply(player, words);
  }

  /** {@code what} is as the console's {@code give} takes it. */
  public OwnedItem give(Player player, String what) {
    Inventory before = player.inventory();
    operate(player, "give " + what);
    return player.inventory().held().stream()
        .map(Held::item)
        .filter(item -> before.find(item.id()).isEmpty())
        .findFirst()
        .orElseThrow();
  }

  public OwnedItem wear(Player player, String what) {
    OwnedItem item = give(player, what);
    assertThat(player.changeInventory(inventory -> inventory.equip(item.id(), 0))).isTrue();
    return item;
  }

  public void use(Player player, String template) {
    OwnedItem item = item(player, template);
    map.publish(new WorldEvent.ItemUsed(player, player.inventory().templateOf(item), item));
  }

  public static OwnedItem item(Player player, String template) {
    return player.inventory().held().stream()
        .map(Held::item)
        .filter(item -> item.template().equals(template))
        .findFirst()
        .orElseThrow();
  }

  /** Loose ones, wherever they are. */
  public static int count(Player player, String template) {
    return player.inventory().held().stream()
        .map(Held::item)
        .filter(item -> item.template().equals(template))
        .mapToInt(OwnedItem::amount)
        .sum();
  }

  public static List<String> effectsOn(Actor actor) {
    return actor.effects().stream().map(effect -> effect.template().id()).toList();
  }

  public static long lost(Actor actor) {
    return actor.maxHealth() - actor.health();
  }

  /** A dummy with no defence, and health to spare. */
  public Creature dummy(double dx, double dz) {
    return dummy(new MonsterStats(100_000, 0, 0, 0, 0, Map.of(), 0), dx, dz);
  }

  /** A creature beside the entry whose blows, one in 1.2 s, do exactly this much. */
  public Creature attacker(double damage) {
    Monster base = map.data().monsters().find("s01_mossling").orElseThrow();
    return spawn(
        new Monster(
            base.id(),
            "",
            1,
            new MonsterStats(100_000, 0, damage, damage, 0, Map.of(), 0),
            base.movement(),
            base.shape(),
            1,
            base.skills(),
            List.of(),
            Summoning.UNSTATED,
            Monster.Loot.UNSTATED,
            false),
        1.5);
  }

  /** A creature that neither moves nor fights, so many units along x from the entry. */
  public Creature dummy(MonsterStats stats, double dx) {
    return dummy(stats, dx, 0);
  }

  private Creature dummy(MonsterStats stats, double dx, double dz) {
    Monster still =
        new Monster(
            "s01_mossling",
            "",
            1,
            stats,
            new Monster.Movement(0, 0, 99, true),
            BodyShape.SMALL,
            1,
            List.of(),
            List.of(),
            Summoning.UNSTATED,
            Monster.Loot.UNSTATED,
            false);
    return spawn(still, dx, dz);
  }

  public Creature spawn(Monster monster, double dx) {
    return spawn(monster, dx, 0);
  }

  private Creature spawn(Monster monster, double dx, double dz) {
    Creature creature = map.spawn(new Spawn(monster, 1, TestMap.at(dx, dz), 0, 0));
    pass(0.5);
    return creature;
  }

  /** Casts, and lets the cast land and end. */
  public void cast(Player player, String skill, Actor target) {
    start(player, skill, target);
    pass(1);
  }

  public void start(Player player, String skill, Actor target) {
    map.cast(
        player,
        map.data().skills().find(skill).orElseThrow(),
        Ground.heading(player.position(), target.position()),
        target.id(),
        target.position());
  }

  public void pass(double seconds) {
    for (int left = Ticks.ofSeconds(seconds); left > 0; left--) {
      map.advanceTo(map.tick() + 1);
    }
  }

  private final class Observer implements ViewListener, ActorListener, PlayerOwner {
    Player player;

    @Override
    public ActorListener entered(Player self) {
      return this;
    }

    @Override
    public ActorListener noticed(Actor actor) {
      return this;
    }

    @Override
    public void struck(Damage damage) {
      hits.add(damage);
    }

    @Override
    public void reserveAndermant(int amount, Consumer<Boolean> then) {
      map.after(1, () -> then.accept(amount <= player.wallet().andermant()));
    }

    @Override
    public void travel(MapAccess destination, String entry) {
      trips.add(destination.id());
    }

    @Override
    public void groundEffectAppeared(GroundEffect effect) {}

    @Override
    public void groundEffectEnded(GroundEffect effect) {}

    @Override
    public void lost() {}

    @Override
    public void teleported() {}

    @Override
    public void cast(Cast cast) {}

    @Override
    public void castStopped(Cast cast) {}

    @Override
    public void killed(Damage damage) {}

    @Override
    public void revived() {}

    @Override
    public void recovered() {}

    @Override
    public void changedLook() {}

    @Override
    public void effectApplied(ActiveEffect effect) {}

    @Override
    public void effectRemoved(ActiveEffect effect) {}
  }
}
