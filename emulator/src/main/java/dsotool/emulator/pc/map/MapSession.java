package dsotool.emulator.pc.map;

import dsotool.db.map.GameMap;
import dsotool.db.map.MapAccess;
import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.saved.ActionBars;
import dsotool.emulator.pc.saved.Characters;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.saved.Location;
import dsotool.emulator.pc.saved.SavedCharacter;
import dsotool.emulator.pc.session.Session;
import dsotool.emulator.pc.view.PlayerController;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Spot;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.ItemIds;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.account.OfferRequest;
import dsotool.protocol.pc.command.combat.Respawn;
import dsotool.protocol.pc.command.player.QuickSlots;
import dsotool.protocol.pc.command.session.ChatClientLoggedIn;
import dsotool.protocol.pc.command.session.InstanceConfig;
import dsotool.protocol.pc.command.session.Logout;
import dsotool.protocol.pc.command.session.SettingsInfo;
import dsotool.protocol.pc.command.session.ShowOverheadIcons;
import dsotool.protocol.pc.command.session.StillAlive;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.command.skill.SkillStop;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.value.Ticks;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One character's stay on one map, from its lease to its last save. */
final class MapSession {
  /** A client this many bytes behind is sent no Move until it has caught up. */
  private static final int SLOW_BACKLOG = 32 << 10;

  /** What was earned is handed to the store this often; a mere change of place, more rarely. */
  private static final int SAVE_TICKS = 8;

  private static final int PLACE_SAVE_TICKS = 10 * Ticks.PER_SECOND;

  /** The live service waits this long between the client's signal and the arrival. */
  private static final Duration ARRIVAL_PAUSE = Duration.ofMillis(981);

  /** For this long after the arrival, the client may still send stale action bars. */
  private static final Duration STALE_BARS = Duration.ofSeconds(15);

  private static final Duration LOADING_PATIENCE = Duration.ofMinutes(10);
  private static final Duration LEAVING_PATIENCE = Duration.ofMinutes(2);

  private final MapTier tier;
  private final Session session;
  private final GameMap map;
  private final PlayerClass playerClass;
  private final CharacterSaver saver;
  private SavedCharacter saved;
  private ActionBars bars;
  private @Nullable PlayerController avatar;
  private @Nullable Inventory savedInventory;
  private int lastSaveTick;
  private boolean loaded;
  private boolean barsMayBeStale = true;
  private boolean leaving;

  MapSession(
      MapTier tier,
      Session session,
      SavedCharacter character,
      PlayerClass playerClass,
      GameMap map) {
    this.tier = tier;
    this.session = session;
    this.map = map;
    this.playerClass = playerClass;
    saved = character;
    bars = character.bars();
    saver =
        new CharacterSaver(
            tier.context(),
            tier.leases(),
            character,
            () -> session.dismiss("its character was deleted, or taken over by another map tier"));
  }

  Identity identity() {
    return saved.identity();
  }

  Session session() {
    return session;
  }

  MapAccess access() {
    return map.access();
  }

  /** Present while the character stands in the world. */
  Optional<PlayerController> avatar() {
    return Optional.ofNullable(avatar);
  }

  void begin() {
    if (session.hasEnded()) {
      leave(UnaryOperator.identity(), () -> {});
      return;
    }
    session.onEnd(() -> leave(UnaryOperator.identity(), () -> {}));
    session.handleWith(this::receive);
    session.send(MapFacts.load(map.access()));
    session.send(new Message.HelloAccepted());
    session.after(
        LOADING_PATIENCE,
        () -> {
          if (avatar == null) {
            session.dismiss("it never finished loading");
          }
        });
  }

  /** Makes way for a newer login. One that is leaving anyway is left to finish. */
  void evict() {
    if (!leaving) {
      session.dismiss(identity().name() + " has logged in again");
    }
  }

  /** Sends what the tick brought, and saves what has changed. */
  void finishTick(int tick) {
    if (avatar == null) {
      return;
    }
    boolean withMoves = session.backlog() < SLOW_BACKLOG;
    avatar.takeEcho().filter(unused -> withMoves).ifPresent(session::sendSequenced);
    avatar.takeBatch(withMoves).ifPresent(session::send);
    Player player = avatar.player();
    int sinceSave = tick - lastSaveTick;
    if (sinceSave >= SAVE_TICKS
        && (player.inventory() != savedInventory
            || !player.career().equals(saved.career())
            || !bars.equals(saved.bars())
            || (sinceSave >= PLACE_SAVE_TICKS
                && !player.position().equals(saved.whereabouts().position())))) {
      lastSaveTick = tick;
      savedInventory = player.inventory();
      saved = snapshot(UnaryOperator.identity());
      saver.save(saved);
    }
  }

  /** Saves first and only then lets the client go, so that the next map loads what this one had. */
  void travel(MapAccess destination, String entry) {
    leave(
        here -> here.travellingTo(destination, entry),
        () -> {
          session.info(identity().name() + " travels to " + destination.id());
          sendBackToLogin();
        });
  }

  private void receive(Message message) {
    if (message instanceof Message.Clock) {
      if (avatar != null) {
        session.sendClock();
      }
    } else if (message instanceof Message.MapLoaded) {
      onLoaded();
    } else if (!leaving
        && !(message instanceof Message.Request request && answer(request.command()))) {
      session.ignore(message);
    }
  }

  private void onLoaded() {
    if (!loaded && !leaving) {
      loaded = true;
      session.sendClock();
      session.send(InstanceConfig.LIVE);
      session.after(ARRIVAL_PAUSE, this::arrive);
    }
  }

  private void arrive() {
    if (!loaded || avatar != null || leaving) {
      return;
    }
    Location where = saved.whereabouts();
    Spot spot =
        where.position() != null && where.map().equals(map.id())
            ? new Spot(where.position(), where.heading())
            : MapFacts.entry(map, Objects.requireNonNullElse(where.entry(), ""));
    Identity identity = identity();
    Player.Sheet sheet =
        new Player.Sheet(
            identity.id(),
            identity.name(),
            identity.look(),
            playerClass,
            saved.career(),
            ItemIds.renumber(identity.id(), saved.items()));
    HostedMap hosted = tier.open(map);
    avatar =
        new PlayerController(
            hosted.encoderFor(session.codec()), tier.data(), hosted.instance(), sheet, spot);
    avatar.arrival(town(), bars).forEach(session::send);
    session.after(STALE_BARS, () -> barsMayBeStale = false);
    session.info(identity.name() + " arrives on " + map.id());
  }

  private boolean answer(Command command) {
    if (command instanceof Logout) {
      logOut();
    } else if (command instanceof StillAlive) {
      // The client is waiting: an arrival that comes too late leaves it frozen.
      arrive();
    } else if (command instanceof QuickSlots slots) {
      bars =
          (barsMayBeStale
                  ? bars.withBarWhileLoading(slots.bar(), slots.slots())
                  : bars.withBar(slots.bar(), slots.slots()))
              .orElse(bars);
    } else if (avatar == null) {
      return false;
    } else if (command instanceof OfferRequest) {
      tier.settings().shop().answer().forEach(avatar::send);
    } else {
      return avatar.handle(command)
          || answerTravel(command, avatar.player())
          || needsNoAnswer(command);
    }
    return true;
  }

  private boolean answerTravel(Command command, Player player) {
    if (command instanceof Respawn) {
      if (!player.isAlive()) {
        travel(
            MapFacts.find(tier.data(), town()).orElse(tier.settings().startMap(tier.data())), "");
      }
    } else if (Trip.isAskedBy(command)) {
      Trip.grant(command, player, map, tier.data().maps())
          .ifPresent(trip -> travel(trip.destination(), trip.entry()));
    } else {
      return false;
    }
    return true;
  }

  private static boolean needsNoAnswer(Command command) {
    return command instanceof SettingsInfo
        || command instanceof ShowOverheadIcons
        || command instanceof ChatClientLoggedIn
        || command instanceof SkillStop;
  }

  /** What its two bits mean is unknown, so every logout leads to the selection screen. */
  private void logOut() {
    leave(
        UnaryOperator.identity(),
        () ->
            session.await(
                () -> {
                  new Characters(tier.context().store()).markLoggedOut(identity().id());
                  return identity().name() + " logged out";
                },
                line -> {
                  session.info(line);
                  sendBackToLogin();
                }));
  }

  private void leave(UnaryOperator<Location> next, Runnable then) {
    if (leaving) {
      return;
    }
    leaving = true;
    saved = snapshot(next);
    PlayerController gone = avatar;
    avatar = null;
    saver.release(
        saved,
        () -> {
          tier.forget(this);
          session.guard(then);
        });
    if (gone != null) {
      gone.instance().leave(gone.player());
      session.guard(() -> gone.takeBatch(false).ifPresent(session::send));
    }
    session.guard(() -> session.after(LEAVING_PATIENCE, () -> session.dismiss("it never left")));
  }

  private SavedCharacter snapshot(UnaryOperator<Location> next) {
    if (avatar == null) {
      return new SavedCharacter(
          identity(), saved.career(), next.apply(saved.whereabouts()), saved.items(), bars);
    }
    Player player = avatar.player();
    // One who leaves dead comes back at the entry.
    Location here =
        new Location(
            map.id(),
            map.access().id(),
            town(),
            null,
            player.health() > 0 ? player.position() : null,
            player.facing());
    return new SavedCharacter(
        identity(), player.career(), next.apply(here), player.inventory().toSave(), bars);
  }

  private String town() {
    return map.info().hub() ? map.id() : saved.whereabouts().town();
  }

  /** A map tier sends its handoff in a batch. */
  private void sendBackToLogin() {
    session.send(new Message.Batch(List.of(Addressed.general(SwitchMap.BACK_TO_LOGIN))));
  }
}
