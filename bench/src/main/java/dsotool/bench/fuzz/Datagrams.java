package dsotool.bench.fuzz;

import dsotool.protocol.Address;
import dsotool.protocol.Route;
import dsotool.protocol.Side;
import dsotool.protocol.pc.Dissector;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.raknet.Ending;
import dsotool.protocol.raknet.Peer;
import dsotool.protocol.raknet.RakServer;
import dsotool.protocol.raknet.RakSettings;
import dsotool.protocol.time.Scheduler;
import dsotool.protocol.wire.Bits;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/** UDP payloads, through the field view and into a server that has accepted their sender. */
public final class Datagrams {
  private static final Dissector DISSECTOR =
      new Dissector(new MessageCodec(ClientBuild.REL261, Side.CLIENT));
  private static final Route ROUTE = new Route(Address.loopback(1), Address.loopback(2));

  /** The input holds many payloads, cut at this. */
  static final String SEPARATOR = "\u00F0\u00F1\u00F2";

  private Datagrams() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Scheduler scheduler = new Scheduler();
    RakServer server =
        new RakServer(
            scheduler,
            (route, payload) -> {},
            RakSettings.DEFAULT,
            1,
            connection ->
                new Peer() {
                  @Override
                  public void receive(Bits message) {
                    connection.send(message);
                  }

                  @Override
                  public void closed(Ending ending) {}
                });
    for (String piece : new String(input, StandardCharsets.ISO_8859_1).split(SEPARATOR, -1)) {
      byte[] payload = piece.getBytes(StandardCharsets.ISO_8859_1);
      DISSECTOR.datagram(Bits.of(payload));
      server.receive(ROUTE, payload);
      scheduler.advanceTo(scheduler.now() + Duration.ofMillis(20).toNanos());
      scheduler.runDue();
    }
    server.shutDown();
    scheduler.advanceTo(scheduler.now() + Duration.ofMinutes(1).toNanos());
    scheduler.runDue();
    if (server.connectionCount() != 0 || server.heldBytes() != 0) {
      throw new AssertionError("a connection or its bytes outlived the server");
    }
  }
}
