package dsotool.bot.pc;

import dsotool.bot.Violation;
import dsotool.net.Dialler;
import dsotool.protocol.Address;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.raknet.Connection;
import dsotool.protocol.raknet.Ending;
import dsotool.protocol.raknet.Peer;
import dsotool.protocol.raknet.RakClient;
import dsotool.protocol.time.Scheduler;
import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.MalformedException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One connection to one tier. It holds every message to its exact length. */
final class TierConnection implements RakClient.Listener, Peer {
  /** Far longer than any resend takes. */
  private static final Duration HOLE_PATIENCE = Duration.ofSeconds(8);

  /** Who hears of it. */
  interface User {
    void receive(Message message);

    void violated(Violation violation);

    /** The connection is over, whether we ended it or not. */
    void ended(TierConnection link, Ending ending);
  }

  private final Launch.Dialects dialects;
  private final Scheduler scheduler;
  private final User user;
  private final RakClient client;
  private @Nullable Connection connection;
  private long lastWhole;
  private boolean closing;
  private boolean over;

  TierConnection(
      Dialler dialler, Scheduler scheduler, Address server, Launch.Dialects dialects, User user) {
    this.dialects = dialects;
    this.scheduler = scheduler;
    this.user = user;
    lastWhole = scheduler.now();
    client = dialler.dial(server, this);
  }

  boolean isClosing() {
    return closing;
  }

  void send(Message message) {
    if (connection != null) {
      connection.send(dialects.own().encode(message));
    }
  }

  void close() {
    closing = true;
    client.close();
  }

  /** The retail client would wait behind a hole for good, and say nothing. */
  void checkOrdering() {
    if (connection == null || !connection.hasHole()) {
      lastWhole = scheduler.now();
    }
    Violation.unless(
        scheduler.now() - lastWhole < HOLE_PATIENCE.toNanos(),
        () -> "there is a hole in the ordered stream");
  }

  @Override
  public Peer connected(Connection opened) {
    connection = opened;
    return this;
  }

  @Override
  public void receive(Bits bits) {
    lastWhole = scheduler.now();
    try {
      BitReader in = new BitReader(bits);
      Message message = dialects.server().read(in);
      Violation.unless(
          in.remaining() == 0,
          () ->
              String.format(
                  "message 0x%02X has %d surplus bits", bits.firstByte(), in.remaining()));
      user.receive(message);
    } catch (MalformedException e) {
      user.violated(
          new Violation(
              String.format("message 0x%02X is malformed: %s", bits.firstByte(), e.getMessage())));
    } catch (Violation e) {
      user.violated(e);
    }
  }

  @Override
  public void closed(Ending ending) {
    finished(ending);
  }

  @Override
  public void finished(Ending ending) {
    if (!over) {
      over = true;
      user.ended(this, ending);
    }
  }
}
