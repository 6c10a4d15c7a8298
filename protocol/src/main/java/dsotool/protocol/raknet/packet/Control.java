package dsotool.protocol.raknet.packet;

import static dsotool.protocol.raknet.packet.RakTypes.ADDRESS;
import static dsotool.protocol.raknet.packet.RakTypes.GUID;
import static dsotool.protocol.wire.Types.U16BE;
import static dsotool.protocol.wire.Types.U64BE;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.Address;
import dsotool.protocol.wire.Fields;
import dsotool.protocol.wire.Union;
import java.util.List;
import java.util.stream.Stream;

/** RakNet's own messages inside a connection. Times are milliseconds on the sender's clock. */
public sealed interface Control {
  int ADDRESS_SLOTS = 10;

  Union<Control> LAYOUT =
      new Union<Control>()
          .with(0x00, Ping.class, f -> new Ping(f.field("time", U64BE, Ping::time)))
          .with(0x03, Pong.class, Pong::describe)
          .with(0x09, ConnectionRequest.class, ConnectionRequest::describe)
          .with(0x10, ConnectionAccepted.class, ConnectionAccepted::describe)
          .with(0x13, NewIncomingConnection.class, NewIncomingConnection::describe)
          .with(0x15, Disconnect.class, f -> new Disconnect());

  /** One real address and nine unused slots, as the retail peers send. */
  static List<Address> addressSlots(Address own) {
    return Stream.concat(Stream.of(own), Stream.generate(() -> Address.NONE))
        .limit(ADDRESS_SLOTS)
        .toList();
  }

  record Ping(long time) implements Control {}

  record Pong(long pingTime, long time) implements Control {
    private static Pong describe(Fields<Pong> f) {
      return new Pong(
          f.field("pingTime", U64BE, Pong::pingTime), f.field("time", U64BE, Pong::time));
    }
  }

  record ConnectionRequest(long clientGuid, long time, int security) implements Control {
    private static ConnectionRequest describe(Fields<ConnectionRequest> f) {
      return new ConnectionRequest(
          f.field("clientGuid", GUID, ConnectionRequest::clientGuid),
          f.field("time", U64BE, ConnectionRequest::time),
          f.field("security", U8, ConnectionRequest::security));
    }
  }

  record ConnectionAccepted(
      Address clientAddress, int systemIndex, List<Address> internal, long requestTime, long time)
      implements Control {
    private static ConnectionAccepted describe(Fields<ConnectionAccepted> f) {
      return new ConnectionAccepted(
          f.field("clientAddress", ADDRESS, ConnectionAccepted::clientAddress),
          f.field("systemIndex", U16BE, ConnectionAccepted::systemIndex),
          f.field("internal", ADDRESS.times(ADDRESS_SLOTS), ConnectionAccepted::internal),
          f.field("requestTime", U64BE, ConnectionAccepted::requestTime),
          f.field("time", U64BE, ConnectionAccepted::time));
    }
  }

  record NewIncomingConnection(
      Address serverAddress, List<Address> internal, long acceptTime, long time)
      implements Control {
    private static NewIncomingConnection describe(Fields<NewIncomingConnection> f) {
      return new NewIncomingConnection(
          f.field("serverAddress", ADDRESS, NewIncomingConnection::serverAddress),
          f.field("internal", ADDRESS.times(ADDRESS_SLOTS), NewIncomingConnection::internal),
          f.field("acceptTime", U64BE, NewIncomingConnection::acceptTime),
          f.field("time", U64BE, NewIncomingConnection::time));
    }
  }

  record Disconnect() implements Control {}
}
