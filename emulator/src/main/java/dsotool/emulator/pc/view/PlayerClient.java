package dsotool.emulator.pc.view;

import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.PlayerOwner;
import dsotool.emulator.pc.world.Spot;
import dsotool.emulator.pc.world.key.Key;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.wire.Bits;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One client on a map: its player, what it sees, and the commands that it gets with the next tick.
 */
public final class PlayerClient {
  private static final Key<PlayerClient> KEY = new Key<>("client");
  private static final int CROWD = 12;
  private static final int CROWD_TICKS = 4;

  private final ClientBuild build;
  private final Outgoing out;
  private final OwnMoves moves;
  private final VisibilityReplicator visibility;
  private final Player player;

  /** Enters the map. The arrival must be the first thing that is sent. */
  public PlayerClient(
      Encoder encoder, MapInstance map, Player.Arrival arrival, Spot spot, PlayerOwner owner) {
    build = encoder.build();
    out = new Outgoing(encoder);
    visibility = new VisibilityReplicator(map, out, encoder.frame());
    player = map.enter(arrival, spot, visibility, owner);
    moves = new OwnMoves(map, out, encoder.frame(), player);
    player.attachments().put(KEY, this);
  }

  /** Null until the player has entered. */
  public static @Nullable PlayerClient of(Player player) {
    return player.attachments().find(KEY);
  }

  public static Stream<PlayerClient> allOn(MapInstance map) {
    return map.players().stream().flatMap(player -> Stream.ofNullable(of(player)));
  }

  public ClientBuild build() {
    return build;
  }

  public Player player() {
    return player;
  }

  public MapInstance map() {
    return player.map();
  }

  /** Sends a command about the client's own player. */
  public void send(Command command) {
    out.about(player.id(), command);
  }

  public void sendAbout(int actor, Command command) {
    out.about(actor, command);
  }

  /** Sends a command about nobody in particular. */
  public void sendGeneral(Command command) {
    out.general(command);
  }

  public void move(Move move) {
    moves.receive(move);
  }

  /** Answers the client's question about an actor. */
  public void describe(int actor) {
    visibility.describe(actor);
  }

  /** Whether the client has been told what an actor is. A command may name no other. */
  public boolean knows(Actor actor) {
    return visibility.knows(actor);
  }

  /** Tells the client of the effects that its player has arrived with. */
  public void sendOwnEffects() {
    visibility.describeOwnEffects();
  }

  /** In a crowd the datagrams are the cost, so there a client hears only of every second tick. */
  public boolean isTurnForNews(int tick) {
    return player.playersInView() < CROWD || (tick + player.id()) % 2 == 0;
  }

  /** Moves are gathered for longer still. */
  public boolean isTurnForMoves(int tick) {
    return player.playersInView() < CROWD || (tick + player.id()) % CROWD_TICKS == 0;
  }

  /** The answer to the client's latest Move, if it has sent one since the last call. */
  public Optional<Message> takeEcho() {
    return moves.takeEcho();
  }

  /** What there is to send. Ask {@code withMoves} only at the end of a tick; without, they wait. */
  public Optional<Bits> takeBatch(boolean withMoves) {
    visibility.finishTick(withMoves);
    return out.take();
  }

  /** How many actors it has been told of since the last call. It may ask about each. */
  public int takeAnnouncedCount() {
    return visibility.takeAnnouncedCount();
  }
}
