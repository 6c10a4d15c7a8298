package dsotool.captures.decode;

import dsotool.captures.CommandTrace;
import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.captures.pc.BareMessages;
import dsotool.captures.pc.BuildFinder;
import dsotool.captures.pc.Grammars;
import dsotool.captures.pc.RakFollowers;
import dsotool.captures.ps2.LobbyDetector;
import dsotool.captures.ps2.LobbyFollower;
import dsotool.captures.traffic.BareLine;
import dsotool.captures.traffic.ConnectionKey;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.Follower;
import dsotool.captures.traffic.LruMap;
import dsotool.captures.traffic.Numbered;
import dsotool.captures.traffic.Observer;
import dsotool.protocol.Side;
import dsotool.protocol.pc.message.BuildChoice;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps connections apart, tells each one's game by its bytes, and hands on whole messages. */
public final class Decoder {
  /** Beyond this, the connection that has been silent longest is taken to have ended. */
  private static final int MAX_OPEN = 4096;

  private final LruMap<ConnectionKey, Follower> open = new LruMap<>(MAX_OPEN, this::end);
  private final Observer observer;
  private final Consumer<Damage> damage;
  private final RakFollowers pc;
  private final BareMessages bare;
  private final Grammars grammars;
  private int connections;
  private long traces;
  private long payloads;
  private long unrelated;
  private boolean sawBare;

  public Decoder(BuildChoice builds, Observer observer, Consumer<Damage> damage) {
    this(new BuildFinder(builds), observer, damage);
  }

  public Decoder(BuildFinder builds, Observer observer, Consumer<Damage> damage) {
    this.observer = observer;
    this.damage = damage;
    pc = new RakFollowers(builds, observer, damage);
    grammars = builds.grammars();
    bare = new BareMessages(grammars, observer, damage);
  }

  /** A payload of neither game is only counted. */
  public void accept(Numbered next) {
    payloads++;
    Payload payload = next.payload();
    ConnectionKey key = ConnectionKey.of(payload);
    Follower follower = open.get(key);
    if (follower != null && follower.isSupersededBy(payload)) {
      end(follower);
      follower = null;
    }
    if (follower == null) {
      follower = follow(next).orElse(null);
      if (follower == null) {
        unrelated++;
        return;
      }
      connections++;
      open.put(key, follower);
    }
    if (!follower.isDuplicate(payload)) {
      follower.conversation().count(payload);
      follower.accept(next);
    }
  }

  /** Each line is a connection of its own, so that no line waits for another. */
  public void acceptBare(BareLine line) {
    payloads++;
    sawBare = true;
    boolean isLobby =
        line.form() == null
            ? LobbyDetector.startsWithFrame(line.bytes())
            : line.form() == BareLine.Form.LOBBY;
    if (isLobby ? readLobby(line) : bare.read(connections + 1, line)) {
      connections++;
    }
  }

  void acceptTrace(CommandTrace trace) {
    traces++;
    observer.trace(trace, grammars.usual());
  }

  /** The open connection that a payload belongs to. */
  public Optional<Conversation> conversationOf(Payload payload) {
    return Optional.ofNullable(open.get(ConnectionKey.of(payload))).map(Follower::conversation);
  }

  /** Call this when the capture is over: it delivers what waited behind a hole. */
  public void finish() {
    open.evictAll();
    bare.finish();
  }

  Capture.Totals totals(@Nullable String cause) {
    boolean allSkipped = sawBare && connections == 0;
    return new Capture.Totals(
        payloads, unrelated, connections, traces, allSkipped ? "no line holds a message" : cause);
  }

  private boolean readLobby(BareLine line) {
    Side from =
        line.from() != null ? line.from() : LobbyDetector.sender(line.bytes()).orElse(Side.CLIENT);
    Numbered only = line.asPayload(Protocol.TCP, from);
    Follower follower = LobbyFollower.open(connections + 1, only, observer).orElse(null);
    if (follower == null) {
      damage.accept(new Damage("line " + line.number(), "its bytes are no lobby frame"));
      return false;
    }
    follower.conversation().count(only.payload());
    follower.accept(only);
    end(follower);
    return true;
  }

  private Optional<Follower> follow(Numbered first) {
    return switch (first.payload().protocol()) {
      case UDP -> pc.open(connections + 1, first);
      case TCP -> LobbyFollower.open(connections + 1, first, observer);
    };
  }

  private void end(Follower follower) {
    follower.finish();
    observer.ended(follower.conversation());
  }
}
