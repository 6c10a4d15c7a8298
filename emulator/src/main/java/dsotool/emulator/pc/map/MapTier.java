package dsotool.emulator.pc.map;

import dsotool.db.GameData;
import dsotool.db.map.MapAccess;
import dsotool.db.social.SocialRules;
import dsotool.db.template.CharClass;
import dsotool.db.template.PlayerClass;
import dsotool.emulator.console.OperatorConsole;
import dsotool.emulator.host.Mailbox;
import dsotool.emulator.host.RetryingStoreExecutor;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.host.TierRegistry;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.saved.Leases;
import dsotool.emulator.pc.saved.Realm;
import dsotool.emulator.pc.saved.SavedCharacter;
import dsotool.emulator.pc.session.Login;
import dsotool.emulator.pc.session.Session;
import dsotool.emulator.pc.session.UdpService;
import dsotool.emulator.pc.shop.Shop;
import dsotool.emulator.pc.social.News;
import dsotool.emulator.pc.social.NewsReader;
import dsotool.emulator.pc.world.KnownMaps;
import dsotool.emulator.pc.world.Location;
import dsotool.emulator.pc.world.Ties;
import dsotool.emulator.pc.world.WorldContext;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.rule.Tuning;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Leases each character that comes, and gives it a session on its map. */
public final class MapTier implements UdpService {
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
   * @param loops how many threads the instances are spread over
   * @param tickWrapper is given each tick's work to run, so that a benchmark can time it
   */
  public record Settings(
      @Nullable String map,
      WorldFile worldFile,
      Tuning tuning,
      Shop shop,
      int loops,
      Executor tickWrapper) {
    public static final Settings DEFAULT =
        new Settings(
            null, WorldFile.fixed(Content.NONE), Tuning.NONE, Shop.DEFAULT, 1, Runnable::run);

    /** Where a new character begins. */
    public MapAccess startMap(GameData data) {
      return Optional.ofNullable(map)
          .flatMap(name -> KnownMaps.find(data, name))
          .orElse(MapAccess.plain(data.startingMap()));
    }
  }

  private final TierContext context;
  private final GameData data;
  private final Settings settings;
  private final FeatureRegistry features;
  private final Leases leases;
  private final Instances instances;
  private final Mailbox mailbox;
  private final NewsReader news;
  private final Map<Integer, MapSession> sessions = new LinkedHashMap<>();
  private final Scheduler.Alarm rivalPoll;
  private final RetryingStoreExecutor leaseExecutor;

  public MapTier(TierContext context, FeatureRegistry features, Settings settings) {
    this.context = context;
    this.features = features;
    this.settings = settings;
    data = features.data();
    leases =
        new Leases(
            context.store(),
            context.registry(),
            context.token(),
            features.parts(),
            context.calendar());
    news = new NewsReader(context, () -> !sessions.isEmpty(), this::passOn);
    leaseExecutor = new RetryingStoreExecutor(context);
    mailbox = new Mailbox(context.loop());
    WorldContext world =
        new WorldContext(
            data,
            settings.startMap(data),
            settings.worldFile(),
            settings.tuning(),
            features.events(),
            context.calendar());
    instances = new Instances(context, world, settings.loops(), settings.tickWrapper());
    rivalPoll = context.scheduler().alarm(this::yieldToRivals);
  }

  /** Adds the commands of the world to the operator's console. */
  public void addTo(OperatorConsole console) {
    console.add("reload", words -> settings.worldFile().reload());
    new MapConsole(this).addTo(console);
  }

  /** It waits for the loops, so keep it off them. */
  public WorldStatus status() {
    return instances.status();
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
    return sessions.isEmpty() && leaseExecutor.isIdle();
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

  FeatureRegistry features() {
    return features;
  }

  Leases leases() {
    return leases;
  }

  Instances instances() {
    return instances;
  }

  /** For the instances' loops to reach this one. */
  Mailbox mailbox() {
    return mailbox;
  }

  List<MapSession> sessions() {
    return List.copyOf(sessions.values());
  }

  void forget(MapSession session) {
    sessions.remove(session.identity().id(), session);
  }

  /** The newest login wins: the one before is saved and sent away, and only then is this loaded. */
  private void lease(Session session, Identity character, PlayerClass playerClass, int tries) {
    dismiss(character.id());
    // Not through the session: a lease must be given back even if its client has gone meanwhile.
    leaseExecutor.run(
        () -> leases.acquire(character.id()),
        () -> !session.hasEnded(),
        leased -> {
          if (leased.isPresent()) {
            begin(session, leased.get(), playerClass);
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

  private void begin(Session session, SavedCharacter character, PlayerClass playerClass) {
    List<String> unknown = leases.parts().unknownIds(character.parts());
    if (!unknown.isEmpty()) {
      session.warn(
          character.identity().name()
              + " has Ids that this data lacks. They are held back and kept: "
              + String.join(", ", unknown));
    }
    Location where = character.parts().get(Location.KEY);
    Optional<MapAccess> saved =
        KnownMaps.find(data, where.access())
            .filter(access -> access.map().id().equals(where.map()))
            .or(() -> KnownMaps.find(data, where.map()));
    boolean pinned = settings.map() != null && where.entry() == null;
    // An arena is never saved as a character's place, so nobody comes back to one.
    Optional<MapAccess> arena =
        character
            .ties()
            .seat()
            .flatMap(seat -> data.social().arena(seat.mode()))
            .map(SocialRules.Arena::map);
    MapAccess access =
        arena.or(() -> saved.filter(unused -> !pinned)).orElse(settings.startMap(data));
    MapSession begun =
        new MapSession(
            this, session, character, playerClass, access, instanceFor(access, character.ties()));
    sessions.put(character.identity().id(), begun);
    rivalPoll.setNoLaterThan(context.scheduler().now() + RIVAL_POLL.toNanos());
    news.wake();
    begun.begin(/* keepsLocation= */ saved.isEmpty() || arena.isPresent());
  }

  private Instances.InstanceKey instanceFor(MapAccess access, Ties ties) {
    return ties.seat()
        .map(seat -> Instances.keyOfMatch(access, seat.match()))
        .orElseGet(
            () ->
                instances.keyFor(
                    access,
                    ties.groupMembers().stream()
                        .flatMap(id -> Stream.ofNullable(sessions.get(id)))
                        .map(MapSession::key)));
  }

  /** One who is between maps misses it, and is told how things stand on arriving. */
  private void passOn(News item) {
    Optional.ofNullable(sessions.get(item.character()))
        .flatMap(MapSession::controller)
        .ifPresent(controller -> controller.tell(item));
  }

  private void dismiss(int characterId) {
    MapSession earlier = sessions.get(characterId);
    if (earlier != null) {
      earlier.evict();
    }
  }

  /** A login on another map tier can reach us only through the store. */
  private void yieldToRivals() {
    if (!sessions.isEmpty()) {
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
}
