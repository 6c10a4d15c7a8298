package dsotool.emulator.pc.map;

import static java.util.Objects.requireNonNull;

import dsotool.db.map.GameMap;
import dsotool.db.map.MapAccess;
import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.saved.SavedCharacter;
import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.News;
import dsotool.emulator.pc.social.SharedStore;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.KnownMaps;
import dsotool.emulator.pc.world.Location;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Parts;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.PlayerOwner;
import dsotool.emulator.pc.world.Spot;
import dsotool.emulator.pc.world.Ties;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.pc.value.Ticks;
import dsotool.protocol.wire.Bits;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The half of a stay on a map that runs on the instance's loop: commands go in, and each tick's
 * batch and what must be saved go to the {@link MapSession}. A fault here costs only this client.
 */
final class PlayerController implements PlayerOwner, SharedStore {
  /** What was earned is handed to the store this often; a mere change of place, more rarely. */
  private static final int SAVE_TICKS = 8;

  private static final int PLACE_SAVE_TICKS = 10 * Ticks.PER_SECOND;

  /** The session's half. Each call is made on the tier's loop. */
  interface Link {
    void deliver(List<Bits> messages, Optional<Message> echo, int announcedActors);

    void save(Parts character);

    /**
     * Saves, and sets andermant aside. Nothing more is saved before {@link #settle} or {@link
     * #left}.
     */
    void reserve(Parts character, int andermant);

    void settle(Parts character);

    <T> void useStore(boolean writes, Caller.Work<T> work, Consumer<T> then);

    /** The last call. */
    void left(Parts character);

    void failed(RuntimeException cause);

    /** Whether the client is too far behind for Moves. This alone may be asked from any thread. */
    boolean isSlow();
  }

  private final HostedMap hosted;
  private final FeatureRegistry features;
  private final Executor tier;
  private final Link link;
  private final SavedCharacter character;
  private final boolean keepsLocation;
  private @Nullable PlayerClient client;
  private Parts saved;
  private int lastSaveTick;
  private @Nullable UnaryOperator<Location> departure;
  private Consumer<Boolean> purchase = reserved -> {};
  private boolean gone;

  /** With {@code keepsLocation} the saved place stays as it is until the player travels. */
  PlayerController(
      HostedMap hosted,
      FeatureRegistry features,
      Executor tier,
      Link link,
      SavedCharacter character,
      boolean keepsLocation) {
    this.hosted = hosted;
    this.features = features;
    this.tier = tier;
    this.link = link;
    this.character = character;
    this.keepsLocation = keepsLocation;
    saved = character.parts();
  }

  /** The methods from here to {@link #call} may be used from any thread. */
  void arrive(MessageCodec codec, PlayerClass playerClass) {
    post(() -> enter(codec, playerClass));
  }

  void handle(Command command) {
    post(() -> features.router().handle(requireNonNull(client), command));
  }

  void tell(News news) {
    post(() -> features.tell(requireNonNull(client), news));
  }

  void balanceWas(int balance, long gained) {
    post(() -> requireNonNull(client).player().wallet().balanceWas(balance, gained));
  }

  void reserved(boolean granted) {
    post(
        () -> {
          purchase.accept(granted);
          Parts settled = snapshot();
          tier.execute(() -> link.settle(settled));
        });
  }

  void leave() {
    hosted.host().execute(() -> leave(UnaryOperator.identity()));
  }

  /** Waits for the answer, so not for a loop's thread. Empty unless the player is in the world. */
  <T> Optional<T> call(Function<Player, T> question) {
    return hosted
        .host()
        .call(
            () ->
                Optional.ofNullable(client)
                    .filter(unused -> !gone)
                    .map(present -> question.apply(present.player())));
  }

  @Override
  public void reserveAndermant(int amount, Consumer<Boolean> then) {
    purchase = then;
    Parts now = snapshot();
    tier.execute(() -> link.reserve(now, amount));
  }

  @Override
  public <T> void run(boolean writes, Caller.Work<T> work, Consumer<T> then) {
    tier.execute(() -> link.useStore(writes, work, result -> post(() -> then.accept(result))));
  }

  @Override
  public void travel(MapAccess destination, String entry) {
    departure = here -> here.travellingTo(destination, entry);
  }

  /** Sends what the tick brought, and saves what has changed. */
  void finishTick(int tick) {
    guard(
        () -> {
          PlayerClient present = requireNonNull(client);
          boolean withMoves = !link.isSlow() && present.isTurnForMoves(tick);
          Optional<Message> echo = withMoves ? present.takeEcho() : Optional.empty();
          List<Bits> batch =
              present.isTurnForNews(tick)
                  ? present.takeBatch(withMoves).stream().toList()
                  : List.of();
          // A slow client is asked about on every tick, to learn when it has caught up.
          if (!batch.isEmpty() || echo.isPresent() || link.isSlow()) {
            deliver(batch, echo);
          }
          Player player = present.player();
          int sinceSave = tick - lastSaveTick;
          if (sinceSave >= SAVE_TICKS
              && (!player.parts().equals(saved) || sinceSave >= PLACE_SAVE_TICKS)) {
            lastSaveTick = tick;
            Parts now = snapshot();
            tier.execute(() -> link.save(now));
          }
        });
  }

  private void enter(MessageCodec codec, PlayerClass playerClass) {
    MapInstance map = hosted.instance();

    Identity identity = character.identity();
    hosted.host().wake(map);
    client =
        new PlayerClient(
            hosted.encoderFor(codec),
            map,
            new Player.Arrival(
                identity.id(),
                identity.name(),
                identity.look(),
                playerClass,
                saved,
                character.andermant(),
                character.ties()),
            spotOn(map.definition()),
            this);
    client.player().attachments().put(SharedStore.KEY, this);
    hosted.host().add(map, this);
    deliver(features.arrivalOf(client), Optional.empty());
  }

  private Spot spotOn(GameMap map) {
    Location where = saved.get(Location.KEY);
    Optional<String> inArena = character.ties().seat().map(Ties.Seat::waitingPlace);
    return inArena.isEmpty() && where.position() != null && where.map().equals(map.id())
        ? new Spot(where.position(), where.heading())
        : KnownMaps.entry(map, inArena.orElse(Objects.requireNonNullElse(where.entry(), "")));
  }

  private void leave(UnaryOperator<Location> next) {
    if (gone) {
      return;
    }
    gone = true;
    if (client != null) {
      hosted.instance().publish(new WorldEvent.Leaving(client.player()));
    }
    Parts last = snapshot();
    try {
      if (client != null) {
        hosted.host().remove(hosted.instance(), this);
        hosted.instance().leave(client.player());
        deliver(client.takeBatch(/* withMoves= */ false).stream().toList(), Optional.empty());
      }
    } finally {
      Parts leaving = last.with(Location.KEY, next.apply(last.get(Location.KEY)));
      tier.execute(() -> link.left(leaving));
    }
  }

  private Parts snapshot() {
    if (client == null) {
      return saved;
    }
    Player player = client.player();
    hosted.instance().publish(new WorldEvent.Saving(player));
    if (!keepsLocation) {
      GameMap map = hosted.instance().definition();
      // One who leaves dead comes back at the entry.
      player.set(
          Location.KEY,
          new Location(
              map.id(),
              map.access().id(),
              map.info().hub() ? map.id() : player.get(Location.KEY).town(),
              null,
              player.health() > 0 ? player.position() : null,
              player.facing()));
    }
    saved = player.parts();
    return saved;
  }

  private void deliver(List<Bits> messages, Optional<Message> echo) {
    int announced = requireNonNull(client).takeAnnouncedCount();
    tier.execute(() -> link.deliver(messages, echo, announced));
  }

  private void post(Runnable action) {
    hosted.host().execute(() -> guard(action));
  }

  private void guard(Runnable action) {
    try {
      if (!gone) {
        action.run();
      }
      if (departure != null) {
        leave(departure);
      }
    } catch (RuntimeException e) {
      tier.execute(() -> link.failed(e));
    }
  }
}
