package dsotool.emulator.pc.feature;

import static java.util.Objects.requireNonNull;

import dsotool.db.GameData;
import dsotool.db.map.MapAccess;
import dsotool.emulator.console.ConsoleArguments;
import dsotool.emulator.pc.saved.CharacterPart;
import dsotool.emulator.pc.saved.CharacterParts;
import dsotool.emulator.pc.saved.CoreParts;
import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.News;
import dsotool.emulator.pc.social.SharedStore;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Events;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.protocol.wire.Bits;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** All that the installed features have registered. */
public final class FeatureRegistry {
  /**
   * A command of the operator's console that acts on one player.
   *
   * @param usage its name, then {@code PLAYER} and its further arguments
   * @param action runs on the player's map, and returns the answer
   */
  public record ConsoleCommand(String usage, BiFunction<Player, ConsoleArguments, String> action) {}

  private final GameData data;
  private final Events events = new Events();
  private final CommandRouter router = new CommandRouter();
  private final List<CharacterPart<?>> parts;
  private final Map<ArrivalStage, List<Consumer<PlayerClient>>> arrival =
      new EnumMap<>(ArrivalStage.class);
  private final Map<News.Kind, BiConsumer<PlayerClient, News>> news =
      new EnumMap<>(News.Kind.class);
  private final List<ConsoleCommand> console = new ArrayList<>();

  public FeatureRegistry(GameData data, MapAccess startMap, List<Feature> features) {
    this.data = data;
    parts = new ArrayList<>(CoreParts.of(data, startMap));
    features.forEach(feature -> feature.install(this));
  }

  public GameData data() {
    return data;
  }

  /** For rules. */
  public Events events() {
    return events;
  }

  public CommandRouter router() {
    return router;
  }

  /** For presenters: tells a player's client of an event. */
  public <E extends WorldEvent.OfPlayer> void present(
      Class<E> type, BiConsumer<PlayerClient, E> presenter) {
    events.listen(
        type,
        event -> {
          PlayerClient client = PlayerClient.of(event.player());
          if (client != null) {
            presenter.accept(client, event);
          }
        });
  }

  /** Tells a client of news from the store, after looking up what that needs. */
  public <T> void onNews(
      News.Kind kind,
      Function<News, Caller.Work<T>> lookUp,
      BiConsumer<PlayerClient, T> presenter) {
    news.put(
        kind,
        (client, item) ->
            SharedStore.of(client.player())
                .read(lookUp.apply(item), found -> presenter.accept(client, found)));
  }

  /** It queues behind the news that needs a look-up, so that all keeps its order. */
  public void onNews(News.Kind kind, BiConsumer<PlayerClient, News> presenter) {
    onNews(kind, item -> caller -> item, presenter);
  }

  public void tell(PlayerClient client, News item) {
    requireNonNull(news.get(item.kind())).accept(client, item);
  }

  public void store(CharacterPart<?> part) {
    parts.add(part);
  }

  public void onArrival(ArrivalStage stage, Consumer<PlayerClient> share) {
    arrival.computeIfAbsent(stage, unused -> new ArrayList<>()).add(share);
  }

  public void onConsole(String usage, BiFunction<Player, ConsoleArguments, String> action) {
    console.add(new ConsoleCommand(usage, action));
  }

  public CharacterParts parts() {
    return new CharacterParts(List.copyOf(parts));
  }

  public List<ConsoleCommand> consoleCommands() {
    return List.copyOf(console);
  }

  /** The messages that put a client's player into the world. */
  public List<Bits> arrivalOf(PlayerClient client) {
    List<Bits> messages = new ArrayList<>();
    for (ArrivalStage stage : ArrivalStage.values()) {
      arrival.getOrDefault(stage, List.of()).forEach(share -> share.accept(client));
      if (stage.endsMessage) {
        client.takeBatch(/* withMoves= */ false).ifPresent(messages::add);
      }
    }
    return messages;
  }
}
