package dsotool.testing;

import java.io.IOException;
import java.net.BindException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.atomic.AtomicInteger;

/** Loopback ports for a program that must be told its port before it starts. */
public final class Ports {
  // Below the range that systems give to a socket that asks for any port, since a port from there
  // may go to another socket before the program binds it.
  private static final int FIRST = 20_000;
  private static final int BLOCKS = 500;
  private static final int BLOCK = 20;

  /** Each test JVM starts in a block of its own, since several run at once. */
  private static final AtomicInteger next =
      new AtomicInteger(FIRST + (int) (ProcessHandle.current().pid() % BLOCKS) * BLOCK);

  private Ports() {}

  /** A port that is free for UDP and TCP, and that this JVM has not given out before. */
  public static int free() throws IOException {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    for (int tries = 1; ; tries++) {
      try (DatagramSocket udp = new DatagramSocket(next.getAndIncrement(), loopback);
          ServerSocket tcp = new ServerSocket(udp.getLocalPort(), 1, loopback)) {
        return tcp.getLocalPort();
      } catch (BindException taken) {
        if (tries == BLOCK) {
          throw taken;
        }
      }
    }
  }
}
