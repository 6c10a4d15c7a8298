package dsotool.emulator.testing.pc;

import dsotool.db.GameData;
import dsotool.db.map.MapAccess;
import dsotool.db.template.BodyShape;
import dsotool.db.template.CharClass;
import dsotool.db.template.Monster;
import dsotool.db.template.MonsterStats;
import dsotool.db.template.PlayerClass;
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
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.PlayerOwner;
import dsotool.emulator.pc.world.ViewListener;
import dsotool.emulator.pc.world.WorldContext;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Tuning;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Style;
import dsotool.protocol.pc.value.Ticks;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** One map with all the features, and no store, network or client. */
public final class TestWorld {
  public final MapInstance map;

  /** What has happened to the players, and to everyone whom they see. */
  public final List<Damage> hits = new ArrayList<>();

  public final List<String> trips = new ArrayList<>();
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
            new WorldContext(
                data,
                access,
                () -> content,
                tuning,
                features.events(),
                InstantSource.fixed(Instant.EPOCH)),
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
    Observer observer = new Observer();
    observer.player =
        map.enter(
            new Player.Sheet(
                identity.id(),
                identity.name(),
                identity.look(),
                playerClass,
                features.parts().initial(identity, playerClass, Instant.EPOCH),
                100),
            map.entry(),
            observer,
            observer);
    return observer.player;
  }

  /** A creature that neither moves nor fights, so many units along x from the entry. */
  public Creature dummy(MonsterStats stats, double dx) {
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
            false);
    return spawn(still, dx);
  }

  public Creature spawn(Monster monster, double dx) {
    Creature creature = map.spawn(new Spawn(monster, 1, TestMap.at(dx, 0), 0, 0));
    pass(0.5);
    return creature;
  }

  /** Casts, and lets the cast land and end. */
  public void cast(Player player, String skill, Actor target) {
    map.cast(
        player,
        map.data().skills().find(skill).orElseThrow(),
        Ground.heading(player.position(), target.position()),
        target.id(),
        target.position());
    pass(1);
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
