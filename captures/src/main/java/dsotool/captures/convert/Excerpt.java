package dsotool.captures.convert;

import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.captures.decode.Capture;
import dsotool.captures.pc.BuildFinder;
import dsotool.captures.pc.Grammars;
import dsotool.captures.pc.PcGrammar;
import dsotool.captures.traffic.BitEdits;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.ConnectionKey;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.Game;
import dsotool.captures.traffic.Gap;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.LruMap;
import dsotool.captures.traffic.Observer;
import dsotool.captures.traffic.Part;
import dsotool.captures.traffic.Reading;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.Hello;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.pc.message.SessionId;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Makes a capture of chosen messages alone. A datagram or a batch may hold others beside them, so
 * nothing is copied but the chosen bits, which are framed anew.
 */
public final class Excerpt {
  private static final int MAX_NAMES = 100_000;

  /** One connection of the output. */
  private static final class Connection {
    final Reframer fromClient = new Reframer();
    final Reframer fromServer = new Reframer();
    final String name;
    boolean namesBuild;

    Connection(String name) {
      this.name = name;
    }
  }

  private final Map<Conversation, Connection> open = new HashMap<>();
  private final LruMap<ConnectionKey, Integer> uses = new LruMap<>(MAX_NAMES);
  private final Capture capture;
  private final Predicate<Captured> messages;
  private final Predicate<Part> parts;
  private final BuildFinder finder;
  private boolean sawOtherBuild;
  private long chosen;
  private long addedHellos;
  private long undecodedBits;

  /** A part is chosen if it passes its test, and its message passes the other. */
  public Excerpt(Capture capture, Predicate<Captured> messages, Predicate<Part> parts) {
    this.capture = capture;
    this.messages = messages;
    this.parts = parts;
    finder = capture.buildFinder();
  }

  /** Call this once. */
  public void write(Consumer<Payload> out) throws IOException {
    capture.readTraffic(
        new Observer() {
          @Override
          public void message(Captured message) {
            if (messages.test(message)) {
              choose(message, out);
            }
          }

          @Override
          public void gap(Gap gap) {
            capture.damage().accept(Damage.inFrame(gap.frame(), gap.toString()));
          }

          @Override
          public void ended(Conversation conversation) {
            open.remove(conversation);
          }
        },
        finder);
  }

  /** As many as {@code decode} lists under the same filter. */
  public long chosen() {
    return chosen;
  }

  /** Hellos that were made up to name a build. */
  public long addedHellos() {
    return addedHellos;
  }

  /** The bits of chosen commands that no layout explains. Other commands may lie in them. */
  public long undecodedBits() {
    return undecodedBits;
  }

  private void choose(Captured message, Consumer<Payload> out) {
    List<Part> all = message.read().parts();
    List<Part> wanted = all.stream().filter(parts).toList();
    if (wanted.isEmpty()) {
      return;
    }
    chosen += wanted.size();
    undecodedBits += wanted.stream().mapToLong(Part::undecodedBits).sum();
    Captured cut =
        wanted.size() == all.size() ? message : message.with(batchOf(message, all.get(0), wanted));
    Connection connection = open.computeIfAbsent(message.conversation(), this::connect);
    if (message.conversation().game() == Game.PC && !connection.namesBuild) {
      nameBuild(connection, cut, wanted.get(0), out);
    }
    send(connection, cut, out);
  }

  private static Bits batchOf(Captured batch, Part first, List<Part> wanted) {
    BitWriter bits = new BitWriter();
    bits.write(BitEdits.slice(batch.bits(), 0, first.fields().offset()));
    for (Part part : wanted) {
      bits.write(BitEdits.slice(batch.bits(), part.fields().offset(), part.fields().width()));
    }
    return bits.toBits();
  }

  /** Without its handshake, a connection on a port that is used again needs a name of its own. */
  private Connection connect(Conversation conversation) {
    ConnectionKey key =
        new ConnectionKey(protocolOf(conversation), conversation.name(), conversation.serverPort());
    int use = uses.obtain(key, () -> 0) + 1;
    uses.put(key, use);
    return new Connection(conversation.name() + (use == 1 ? "" : "#" + use));
  }

  /** The real hello holds the session id, so one with nothing but a version stands in for it. */
  private void nameBuild(
      Connection connection, Captured message, Part first, Consumer<Payload> out) {
    sawOtherBuild |= !message.grammar().equals(finder.grammars().usual());
    if (first.value() instanceof Hello hello) {
      connection.namesBuild = !hello.version().isEmpty();
    } else if (Grammars.holdsCommands(message) && couldBeMisread(message)) {
      ClientBuild build = finder.grammars().buildOf(message.grammar());
      Bits hello =
          new MessageCodec(build, Side.CLIENT)
              .encode(Hello.of(0, new SessionId(new UUID(0, 0)), 0, false, build.version()));
      send(
          connection,
          new Captured(
              message.conversation(),
              message.frame(),
              message.timeMicros(),
              Side.CLIENT,
              Layer.GAME,
              0,
              hello),
          out);
      connection.namesBuild = true;
      addedHellos++;
    }
  }

  /**
   * Whether a reader that goes by what reads whole might settle on a build that reads it otherwise.
   */
  private boolean couldBeMisread(Captured message) {
    Reading own = message.read();
    for (PcGrammar other : finder.grammars().candidates()) {
      Reading theirs = other.read(message.from(), message.layer(), message.bits());
      long lead = Grammars.wholeParts(own) - Grammars.wholeParts(theirs);
      // A tie goes to the usual build, unless the capture shows another.
      if ((lead < 0 || (lead == 0 && sawOtherBuild)) && !theirs.root().equals(own.root())) {
        return true;
      }
    }
    return false;
  }

  private static void send(Connection connection, Captured message, Consumer<Payload> out) {
    Conversation conversation = message.conversation();
    Reframer framer = message.from() == Side.CLIENT ? connection.fromClient : connection.fromServer;
    List<Bits> payloads =
        conversation.game() == Game.PS2 || message.layer() == Layer.OFFLINE
            ? List.of(message.bits())
            : framer.frame(message.bits(), message.index() != Captured.UNORDERED);
    for (Bits bytes : payloads) {
      out.accept(
          new Payload(
              message.timeMicros(),
              protocolOf(conversation),
              connection.name,
              conversation.serverPort(),
              message.from(),
              bytes));
    }
  }

  private static Protocol protocolOf(Conversation conversation) {
    return conversation.game() == Game.PC ? Protocol.UDP : Protocol.TCP;
  }
}
