package dsotool.emulator.pc.map;

import dsotool.db.GameData;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapAccess;
import dsotool.db.template.CharClass;
import dsotool.db.template.PlayerClass;
import dsotool.emulator.host.RetryingStoreExecutor;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.host.TierRegistry;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.saved.Leases;
import dsotool.emulator.pc.saved.Location;
import dsotool.emulator.pc.saved.Realm;
import dsotool.emulator.pc.saved.SavedCharacter;
import dsotool.emulator.pc.session.Login;
import dsotool.emulator.pc.session.Session;
import dsotool.emulator.pc.session.UdpService;
import dsotool.emulator.pc.shop.Shop;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.WorldContext;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.rule.Tuning;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.value.Ticks;
import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Hosts every map: each is made on its first entry, ticks 25 times a second, and goes when empty.
 */
public final class MapTier implements UdpService {
  private static final long TICK_NANOS = Duration.ofMillis(Ticks.MILLIS).toNanos();
  private static final Duration LEASE_RETRY = Duration.ofMillis(200);
  private static final Duration RIVAL_POLL = Duration.ofMillis(500);

  /** Long enough for the lease of a killed tier to lapse. */
  private static final long MAX_LEASE_TRIES =
      TierRegistry.SILENCE.multipliedBy(3).dividedBy(LEASE_RETRY);

  /**
   * What the operator may choose about the world.
   *
   * @param map the map or access id where everyone arrives who is not travelling; null for where
   *     they were
   * @param tickWrapper is given each tick's work to run, so that a benchmark can time it
   */
  public record Settings(
      @Nullable String map, Content content, Tuning tuning, Shop shop, Executor tickWrapper) {
    public static final Settings DEFAULT =
        new Settings(null, Content.NONE, Tuning.NONE, Shop.DEFAULT, Runnable::run);

    /** Where a new character begins. */
    public MapAccess startMap(GameData data) {
      return Optional.ofNullable(map)
          .flatMap(name -> MapFacts.find(data, name))
          .orElse(MapAccess.plain(data.startingMap()));
    }
  }

  private record Leased(SavedCharacter character, GameMap map) {}

  private record InstanceKey(String map, int difficulty) {}

  private final TierContext context;
  private final GameData data;
  private final Settings settings;
  private final WorldContext stage;
  private final Leases leases;
  private final Map<InstanceKey, HostedMap> maps = new LinkedHashMap<>();
  private final Map<Integer, MapSession> visits = new LinkedHashMap<>();
  private final Scheduler.Alarm ticker;
  private final Scheduler.Alarm rivalPoll;
  private final RetryingStoreExecutor leaseExecutor;

  public MapTier(TierContext context, GameData data, Settings settings) {
    this.context = context;
    this.data = data;
    this.settings = settings;
    stage = WorldContext.of(data, settings.content(), settings.tuning(), context.calendar());
    leases = new Leases(context);
    leaseExecutor = new RetryingStoreExecutor(context);
    ticker = context.scheduler().alarm(() -> settings.tickWrapper().execute(this::tick));
    rivalPoll = context.scheduler().alarm(this::yieldToRivals);
  }

  @Override
  public String name() {
    return Message.ServiceName.MAP;
  }

  @Override
  public String realm() {
    return Realm.of(data);
  }

  @Override
  public boolean isIdle() {
    return visits.isEmpty() && leaseExecutor.isIdle();
  }

  @Override
  public void welcome(Session session, Login login) {
    Identity character = login.character();
    Optional<PlayerClass> playerClass =
        Optional.ofNullable(character)
            .flatMap(own -> CharClass.ofWireNumber(own.look().characterClass()))
            .flatMap(data::playerClass);
    if (character == null) {
      session.refuse("it names no character");
    } else if (!character.realm().equals(realm()) || playerClass.isEmpty()) {
      session.refuse(
          character.name()
              + " was made with other data than this tier's. Give every tier the same --client or"
              + " --db");
    } else {
      session.pause();
      lease(session, character, playerClass.get(), 1);
    }
  }

  TierContext context() {
    return context;
  }

  GameData data() {
    return data;
  }

  Settings settings() {
    return settings;
  }

  Leases leases() {
    return leases;
  }

  List<MapSession> visits() {
    return List.copyOf(visits.values());
  }

  void forget(MapSession visit) {
    visits.remove(visit.identity().id(), visit);
  }

  HostedMap open(GameMap map) {
    ticker.setNoLaterThan((currentTick() + 1L) * TICK_NANOS);
    return maps.computeIfAbsent(
        new InstanceKey(map.id(), map.access().difficulty()),
        unused ->
            new HostedMap(
                new MapInstance(
                    stage, map, MapFacts.entry(map, ""), context.random().split(), currentTick())));
  }

  /** The newest login wins: the one before is saved and sent away, and only then is this loaded. */
  private void lease(Session session, Identity character, PlayerClass playerClass, int tries) {
    dismiss(character.id());

    // Not through the session: a lease must be given back even if its client has gone meanwhile.
    leaseExecutor.run(
        () -> leases.acquire(character.id(), loaded -> new Leased(loaded, mapOf(loaded))),
        () -> !session.hasEnded(),
        leased -> {
          if (leased.isPresent()) {
            MapSession visit =
                new MapSession(
                    this, session, leased.get().character, playerClass, leased.get().map);
            visits.put(character.id(), visit);
            rivalPoll.setNoLaterThan(context.scheduler().now() + RIVAL_POLL.toNanos());
            visit.begin();
            session.resume();
          } else if (tries == MAX_LEASE_TRIES) {
            session.refuse(character.name() + " is still on another map");
          } else {
            session.guard(
                () ->
                    session.after(
                        LEASE_RETRY, () -> lease(session, character, playerClass, tries + 1)));
          }
        },
        session::fail);
  }

  /** Runs on the worker, since a map may have to be read from disk. */
  private GameMap mapOf(SavedCharacter character) {
    Location where = character.whereabouts();
    boolean pinned = settings.map() != null && where.entry() == null;
    return data.maps()
        .load(
            MapFacts.find(data, where.access())
                .filter(access -> access.map().id().equals(where.map()))
                .or(() -> MapFacts.find(data, where.map()))
                .filter(unused -> !pinned)
                .orElse(settings.startMap(data)));
  }

  private void dismiss(int characterId) {
    MapSession earlier = visits.get(characterId);
    if (earlier != null) {
      earlier.evict();
    }
  }

  /** A login on another map tier can reach us only through the store. */
  private void yieldToRivals() {
    if (!visits.isEmpty()) {
      context
          .blocking()
          .run(
              leases::wanted,
              wanted -> {
                wanted.forEach(this::dismiss);
                rivalPoll.setAfter(RIVAL_POLL);
              },
              reportedByTheHeartbeat -> rivalPoll.setAfter(RIVAL_POLL));
    }
  }

  private void tick() {
    int tick = currentTick();
    maps.values().removeIf(map -> map.instance().players().isEmpty());
    if (!maps.isEmpty()) {
      ticker.setAt((tick + 1L) * TICK_NANOS);
    }
    for (HostedMap map : maps.values()) {
      MapInstance instance = map.instance();
      try {
        instance.advanceTo(tick);
      } catch (RuntimeException e) {
        context.log().fault("a tick of " + instance.map().id() + " was cut short", e);
      }
    }
    for (MapSession visit : visits()) {
      visit.session().guard(() -> visit.finishTick(tick));
    }
  }

  /** The same clock as the one that clients are told. */
  private int currentTick() {
    return (int) (context.scheduler().now() / TICK_NANOS);
  }
}
