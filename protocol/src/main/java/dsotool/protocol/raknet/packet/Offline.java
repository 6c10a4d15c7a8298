package dsotool.protocol.raknet.packet;

import static dsotool.protocol.raknet.packet.RakTypes.ADDRESS;
import static dsotool.protocol.raknet.packet.RakTypes.GUID;
import static dsotool.protocol.raknet.packet.RakTypes.magic;
import static dsotool.protocol.wire.Types.U16BE;
import static dsotool.protocol.wire.Types.U64BE;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.Address;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Fields;
import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.Types;
import dsotool.protocol.wire.Union;
import java.util.function.Function;

/** The messages that travel outside any connection. */
public sealed interface Offline extends Packet {
  int PROTOCOL = 5;

  Union<Offline> LAYOUT =
      new Union<Offline>()
          .with(0x01, Discover.class, Discover.layout())
          .with(
              0x02,
              DiscoverOpen.class,
              f -> new DiscoverOpen(f.inline(Discover.layout(), DiscoverOpen::ping)))
          .with(0x05, OpenRequest1.class, OpenRequest1::describe)
          .with(0x06, OpenReply1.class, OpenReply1::describe)
          .with(0x07, OpenRequest2.class, OpenRequest2::describe)
          .with(0x08, OpenReply2.class, OpenReply2::describe)
          .with(0x12, AlreadyConnected.class, refusal(AlreadyConnected::new))
          .with(0x14, ServerFull.class, refusal(ServerFull::new))
          .with(0x17, Banned.class, refusal(Banned::new))
          .with(0x19, WrongProtocol.class, WrongProtocol::describe)
          .with(0x1A, TooSoon.class, refusal(TooSoon::new))
          .with(0x1C, DiscoverReply.class, DiscoverReply::describe);

  static byte[] toBytes(Offline message) {
    return LAYOUT.encode(message).toByteArray();
  }

  /** The server's word that it will not connect. */
  sealed interface Refusal extends Offline {
    long serverGuid();
  }

  private static <R extends Refusal> Layout<R> refusal(Function<Long, R> make) {
    return f -> {
      magic(f);
      return make.apply(f.field("serverGuid", GUID, Refusal::serverGuid));
    };
  }

  /** Probes the path: the padding makes the payload as large as the MTU on offer. */
  record OpenRequest1(int protocol, Bits padding) implements Offline {
    private static final int UNPADDED = 18 + UDP_OVERHEAD;

    public static OpenRequest1 probing(int mtu) {
      return new OpenRequest1(PROTOCOL, Bits.of(new byte[mtu - UNPADDED]));
    }

    public int mtu() {
      return UNPADDED + padding.byteCount();
    }

    private static OpenRequest1 describe(Fields<OpenRequest1> f) {
      magic(f);
      OpenRequest1 request =
          new OpenRequest1(
              f.field("protocol", U8, OpenRequest1::protocol),
              f.field("padding", RakTypes.PADDING, OpenRequest1::padding));
      f.note("mtu", (long) request.mtu());
      return request;
    }
  }

  record OpenReply1(long serverGuid, int security, int mtu) implements Offline {
    private static OpenReply1 describe(Fields<OpenReply1> f) {
      magic(f);
      return new OpenReply1(
          f.field("serverGuid", GUID, OpenReply1::serverGuid),
          f.field("security", U8, OpenReply1::security),
          f.field("mtu", U16BE, OpenReply1::mtu));
    }
  }

  record OpenRequest2(Address serverAddress, int mtu, long clientGuid) implements Offline {
    private static OpenRequest2 describe(Fields<OpenRequest2> f) {
      magic(f);
      return new OpenRequest2(
          f.field("serverAddress", ADDRESS, OpenRequest2::serverAddress),
          f.field("mtu", U16BE, OpenRequest2::mtu),
          f.field("clientGuid", GUID, OpenRequest2::clientGuid));
    }
  }

  record OpenReply2(long serverGuid, Address clientAddress, int mtu, int security)
      implements Offline {
    private static OpenReply2 describe(Fields<OpenReply2> f) {
      magic(f);
      return new OpenReply2(
          f.field("serverGuid", GUID, OpenReply2::serverGuid),
          f.field("clientAddress", ADDRESS, OpenReply2::clientAddress),
          f.field("mtu", U16BE, OpenReply2::mtu),
          f.field("security", U8, OpenReply2::security));
    }
  }

  record WrongProtocol(int protocol, long serverGuid) implements Refusal {
    private static WrongProtocol describe(Fields<WrongProtocol> f) {
      int protocol = f.field("protocol", U8, WrongProtocol::protocol);
      magic(f);
      return new WrongProtocol(protocol, f.field("serverGuid", GUID, WrongProtocol::serverGuid));
    }
  }

  record AlreadyConnected(long serverGuid) implements Refusal {}

  record ServerFull(long serverGuid) implements Refusal {}

  record Banned(long serverGuid) implements Refusal {}

  record TooSoon(long serverGuid) implements Refusal {}

  /** The unconnected ping. */
  record Discover(long time, long clientGuid) implements Offline {
    private static Layout<Discover> layout() {
      return f -> {
        long time = f.field("time", U64BE, Discover::time);
        magic(f);
        return new Discover(time, f.field("clientGuid", GUID, Discover::clientGuid));
      };
    }
  }

  /** The unconnected ping that only a server with room answers. */
  record DiscoverOpen(Discover ping) implements Offline {}

  record DiscoverReply(long time, long serverGuid, Bits data) implements Offline {
    private static DiscoverReply describe(Fields<DiscoverReply> f) {
      long time = f.field("time", U64BE, DiscoverReply::time);
      long serverGuid = f.field("serverGuid", GUID, DiscoverReply::serverGuid);
      magic(f);
      return new DiscoverReply(time, serverGuid, f.field("data", Types.REST, DiscoverReply::data));
    }
  }
}
