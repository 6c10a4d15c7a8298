package dsotool.bot.pc.model;

import dsotool.bot.Violation;
import dsotool.db.GameData;
import dsotool.db.ground.Terrain;
import dsotool.db.map.GameMap;
import dsotool.db.map.Point;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.actor.NewMonster;
import dsotool.protocol.pc.command.combat.ActorStatsUpdate;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.command.combat.ShowDeathDialog;
import dsotool.protocol.pc.command.item.InventoryInfo;
import dsotool.protocol.pc.command.player.CurrencyChanged;
import dsotool.protocol.pc.command.player.Experience;
import dsotool.protocol.pc.command.player.NewPlayer;
import dsotool.protocol.pc.command.player.PlayerReady;
import dsotool.protocol.pc.command.player.QuickSlotsInfo;
import dsotool.protocol.pc.command.player.QuickbarInfo;
import dsotool.protocol.pc.command.player.SkillBookInfo;
import dsotool.protocol.pc.command.player.Slot;
import dsotool.protocol.pc.command.player.XpChanged;
import dsotool.protocol.pc.command.skill.SkillUse;
import dsotool.protocol.pc.command.travel.ExitInfo;
import dsotool.protocol.pc.command.vendor.ShopOffers;
import dsotool.protocol.pc.value.Money;
import dsotool.protocol.pc.value.WireUnits;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** One map as a client sees it, from its arrival on. */
public final class ClientWorld {
  /** Moves count in 128ths of a unit, and a mesh in centimetres. */
  private static final double OFF_THE_MESH = 0.1;

  private final ClientScene scene;
  private final Terrain terrain;
  private final CastCheck casts;
  private final NewPlayer arrival;
  private final Point origin;
  private final ActorTracker actors;
  private final KnownActor self;
  private final ClientInventory bag;
  private final ClientQuests quests;
  private final ClientCompany company = new ClientCompany();
  private final ClientMatch match;
  private @Nullable ShopOffers shop;
  private Experience progress;
  private Money money;
  private float resource;
  private List<List<Slot>> bars = List.of();
  private List<Integer> unlockedSkills = List.of();
  private List<ExitInfo.Exit> exits = List.of();
  private boolean ready;
  private boolean inventoryRestated;
  private boolean askedToRespawn;

  /**
   * Starts from the command that opens an arrival.
   *
   * @param last the map that the same character stood on before, if any
   * @param askAbout sends the question about an actor
   */
  public ClientWorld(
      GameData data,
      ClientBuild build,
      GameMap map,
      Addressed first,
      @Nullable ClientWorld last,
      IntSupplier clock,
      IntConsumer askAbout) {
    if (!(first.command() instanceof NewPlayer newPlayer)) {
      throw new Violation("the arrival does not open with NewPlayer");
    }
    terrain = data.terrains().of(map.info());
    arrival = newPlayer;
    casts = new CastCheck(data, build);
    actors = new ActorTracker(clock, askAbout);
    scene = new ClientScene(data, map, actors);
    self =
        actors.introduce(
            new KnownActor(
                first.actor(), KnownActor.Kind.SELF, newPlayer.name(), newPlayer.position(), 1, 1));
    // Without the map's file any origin will do, and the server must infer it.
    origin =
        map.origin()
            .orElse(
                new Point(
                    Math.round(self.position().x()) + 10, 0, Math.round(self.position().z()) - 20));
    bag = new ClientInventory(newPlayer.capacity(), last == null ? null : last.bag);
    quests = new ClientQuests(data.quests());
    match = new ClientMatch(actors);
    progress = checked(newPlayer.progress());
    money = newPlayer.money();
  }

  public String map() {
    return scene.present().id();
  }

  /** The map as the client's own data has it. */
  public ClientScene scene() {
    return scene;
  }

  public Terrain terrain() {
    return terrain;
  }

  public NewPlayer arrival() {
    return arrival;
  }

  public ActorTracker actors() {
    return actors;
  }

  public KnownActor self() {
    return self;
  }

  public ClientInventory bag() {
    return bag;
  }

  public ClientQuests quests() {
    return quests;
  }

  public ClientCompany company() {
    return company;
  }

  public ClientMatch match() {
    return match;
  }

  /** The one that was opened last. */
  public Optional<ShopOffers> shop() {
    return Optional.ofNullable(shop);
  }

  public Experience progress() {
    return progress;
  }

  public Money money() {
    return money;
  }

  public float resource() {
    return resource;
  }

  public List<List<Slot>> bars() {
    return bars;
  }

  /** Wire indexes. */
  public List<Integer> unlockedSkills() {
    return unlockedSkills;
  }

  public List<ExitInfo.Exit> exits() {
    return exits;
  }

  /**
   * Whether PlayerReady has come, without which no character appears, and after it the inventory
   * again, since the client may drop the first copy.
   */
  public boolean isReady() {
    return ready && inventoryRestated;
  }

  public boolean isAskedToRespawn() {
    return askedToRespawn;
  }

  /** Puts the player there, and returns the command that says so. */
  public Move moveTo(Point to, int tick) {
    int angle =
        WireUnits.angleByte(
            WireUnits.heading(to.x() - self.position().x(), to.z() - self.position().z()));
    boolean standing = to.equals(self.position());
    self.place(to);
    return new Move(
        WireUnits.coordinate(to.x(), origin.x()),
        WireUnits.coordinate(to.y(), origin.y()),
        WireUnits.coordinate(to.z(), origin.z()),
        standing ? 0 : Move.NORMAL_SPEED,
        standing ? 0 : angle,
        angle,
        tick,
        20);
  }

  /**
   * Takes one command.
   *
   * @throws Violation if the retail client would not survive it
   */
  public void apply(Addressed addressed) {
    Command command = addressed.command();
    if (command instanceof Move move) {
      KnownActor mover = actors.known(addressed.actor(), command);
      if (mover != self) {
        mover.place(
            new Point(
                WireUnits.world(move.x(), origin.x()),
                WireUnits.world(move.y(), origin.y()),
                WireUnits.world(move.z(), origin.z())));
        checkGround(mover);
      }
      return;
    }
    if (command instanceof SkillUse use) {
      casts.check(use);
    }
    actors.apply(addressed);
    if (command instanceof NewMonster) {
      checkGround(actors.known(addressed.actor(), command));
    }
    scene.apply(command);
    bag.apply(command);
    quests.apply(addressed);
    company.apply(command);
    match.apply(command);
    applyBars(command);
    if (command instanceof ShopOffers offers && !offers.refresh()) {
      shop = offers;
    }
    if (addressed.actor() == self.id() || addressed.actor() == 0) {
      applyOwn(command);
    }
  }

  /** The client draws a creature where it is told, be that inside a wall or in the air. */
  private void checkGround(KnownActor actor) {
    if (actor.kind() != KnownActor.Kind.PLAYER && !(terrain instanceof Terrain.Open)) {
      Point at = actor.position();
      Violation.unless(
          terrain
              .snap(at, OFF_THE_MESH)
              .filter(ground -> Math.abs(ground.y() - at.y()) <= OFF_THE_MESH)
              .isPresent(),
          () -> actor.name() + " stands off the mesh, at " + at);
    }
  }

  private void applyOwn(Command command) {
    if (command instanceof PlayerReady) {
      ready = true;
    } else if (command instanceof XpChanged xp) {
      progress = checked(Experience.of(xp.level(), xp.xp(), xp.levelStart(), xp.nextLevelStart()));
    } else if (command instanceof CurrencyChanged currency) {
      money = currency.money();
    } else if (command instanceof ActorStatsUpdate stats) {
      resource = stats.resource();
    } else if (command instanceof InventoryInfo info) {
      inventoryRestated = ready;
      resource = info.resource();
      self.health = (long) info.health();
      self.maxHealth = Math.max(self.maxHealth, self.health);
    } else if (command instanceof ShowDeathDialog || command instanceof Revive) {
      askedToRespawn = command instanceof ShowDeathDialog;
    } else if (command instanceof ExitInfo info) {
      exits = info.exits();
    }
  }

  private void applyBars(Command command) {
    if (command instanceof QuickSlotsInfo info) {
      bars = info.bars();
      Violation.unless(
          !bars.isEmpty() && bars.size() <= QuickSlotsInfo.BARS,
          () -> "there are " + bars.size() + " action bars");
      bars.forEach(
          bar ->
              Violation.unless(
                  bar.size() == QuickSlotsInfo.SLOTS,
                  () -> "an action bar has " + bar.size() + " slots, not 17"));
    } else if (command instanceof QuickbarInfo info) {
      Violation.unless(info.bars() == bars.size(), () -> "the two counts of action bars differ");
    } else if (command instanceof SkillBookInfo book) {
      Violation.unless(
          !book.skills().isEmpty() && book.skills().size() <= SkillBookInfo.MAX_SKILLS,
          () -> "the skill book has " + book.skills().size() + " entries");
      unlockedSkills =
          book.skills().stream()
              .filter(entry -> entry.unlocked() && !entry.hidden())
              .map(SkillBookInfo.SkillEntry::skill)
              .toList();
    }
  }

  private static Experience checked(Experience progress) {
    Violation.unless(
        progress.level() >= 1 && progress.nextLevelStart() > progress.levelStart(),
        () -> "the level is 0, or the next one does not start above it");
    return progress;
  }
}
