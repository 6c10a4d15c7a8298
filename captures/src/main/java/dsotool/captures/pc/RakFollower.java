package dsotool.captures.pc;

import dsotool.captures.Payload;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.Follower;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Numbered;
import dsotool.captures.traffic.UsualPorts;
import dsotool.protocol.Side;
import dsotool.protocol.pc.message.Greeting;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Packet;
import dsotool.protocol.raknet.packet.Receipt;
import dsotool.protocol.wire.Bits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows both directions of one RakNet connection. */
final class RakFollower implements Follower {
  private static final int OPEN_REQUEST = 0x05;
  private static final int SERVICE_NAME = 0x82;
  private static final int HELLO = 0x8A;

  /**
   * No sender repeats itself this soon, but a bridge or a second interface shows a packet twice.
   */
  private static final long DUPLICATE_MICROS = 1000;

  private static final int MAX_LATEST = 32;
  private static final Map<String, String> TIERS =
      Map.of(
          Message.ServiceName.LOGIN, "login",
          Message.ServiceName.CHARACTER, "character",
          Message.ServiceName.MAP, "map",
          Message.ServiceName.CHAT, "chat");

  private final Conversation conversation;
  private final RakFollowers shared;
  private final RakStream fromClient;
  private final RakStream fromServer;
  private final Deque<Payload> latest = new ArrayDeque<>(0);
  private boolean connected;
  private boolean knowsBuild;

  RakFollower(Conversation conversation, RakFollowers shared) {
    this.conversation = conversation;
    this.shared = shared;
    fromClient = new RakStream(conversation, Side.CLIENT, shared, this::deliver);
    fromServer = new RakStream(conversation, Side.SERVER, shared, this::deliver);
    // The capture may start after the service has named itself.
    conversation.setTier(UsualPorts.pcTier(conversation.serverPort()));
  }

  @Override
  public Conversation conversation() {
    return conversation;
  }

  @Override
  public boolean isSupersededBy(Payload payload) {
    return connected
        && payload.bytes().firstByte() == OPEN_REQUEST
        && RakDetector.parse(payload.bytes()).isPresent();
  }

  @Override
  public boolean isDuplicate(Payload payload) {
    long time = payload.timeMicros();
    while (!latest.isEmpty()
        && (latest.size() == MAX_LATEST
            || Math.abs(time - latest.element().timeMicros()) > DUPLICATE_MICROS)) {
      latest.remove();
    }
    for (Payload earlier : latest) {
      if (earlier.from() == payload.from() && earlier.bytes().equals(payload.bytes())) {
        return true;
      }
    }
    if (time != 0) {
      latest.add(payload);
    }
    return false;
  }

  @Override
  public void accept(Numbered next) {
    Payload payload = next.payload();
    Optional<Packet> sound = RakDetector.parse(payload.bytes());
    Packet packet = sound.isPresent() ? sound.get() : salvage(next);
    if (packet instanceof Datagram datagram) {
      connected = true;
      stream(payload.from()).add(datagram, next);
    } else if (packet instanceof Receipt receipt) {
      stream(payload.from().other()).acknowledged(receipt, payload.timeMicros());
    } else if (packet != null) {
      if (!connected) {
        fromClient.startAtZero();
        fromServer.startAtZero();
      }
      shared.observer.message(
          new Captured(
              conversation,
              next.frame(),
              payload.timeMicros(),
              payload.from(),
              Layer.OFFLINE,
              Captured.UNORDERED,
              payload.bytes()));
    }
  }

  @Override
  public void finish() {
    fromClient.finish();
    fromServer.finish();
  }

  /** The frames before a damaged one still count, as they do for the receiver. */
  private @Nullable Packet salvage(Numbered next) {
    Bits bytes = next.payload().bytes();
    shared.damage.accept(
        Damage.inFrame(
            next.frame(), "its " + bytes.byteCount() + " bytes are no whole RakNet packet"));
    return Packet.layoutFor(bytes.firstByte()) == Datagram.LAYOUT
            && bytes.byteCount() >= Datagram.HEADER_BYTES
        ? Datagram.salvage(bytes.toByteArray())
        : null;
  }

  private void deliver(Captured message) {
    int id = message.bits().firstByte();
    if (id == SERVICE_NAME || id == HELLO) {
      Object value = ((PcGrammar) conversation.grammar()).valueOf(message);
      if (value instanceof Message.ServiceName named) {
        conversation.setTier(TIERS.getOrDefault(named.service(), ""));
      } else if (value instanceof Greeting greeting) {
        knowsBuild |= shared.greeted(message, greeting);
      }
    } else if (!knowsBuild) {
      shared.findBuild(message);
    }
    boolean isStale =
        !message.tier().equals(conversation.tier()) || message.grammar() != conversation.grammar();
    shared.observer.message(isStale ? message.with(message.bits()) : message);
  }

  private RakStream stream(Side from) {
    return from == Side.CLIENT ? fromClient : fromServer;
  }
}
