package dsotool.bench;

import dsotool.protocol.Address;
import java.util.concurrent.atomic.AtomicLong;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.raknet.Connection;
import java.net.DatagramSocket;
import dsotool.net.Dialler;
import java.time.Duration;
import dsotool.protocol.raknet.Ending;
import dsotool.net.Hosts;
import java.io.IOException;
import java.util.List;
import dsotool.net.Loop;
import org.jspecify.annotations.Nullable;
import dsotool.protocol.raknet.Peer;
import dsotool.protocol.raknet.RakClient;
import dsotool.protocol.raknet.RakSettings;
import dsotool.net.real.RealNetwork;
import static java.util.Objects.requireNonNull;

/** The server's CPU time for each 64-byte reliable ordered echo: ours, and the C++ library's. */
final class EchoBench implements RakClient.Listener, Peer {
  private static final int IN_FLIGHT = 512;
  private static final Duration WARM_UP = Duration.ofSeconds(8);
  private static final Duration MEASURED = Duration.ofSeconds(15);
  private static final Bits MESSAGE = Bits.ofHex("90".repeat(64));

  private final AtomicLong echoes = new AtomicLong();
  private @Nullable Connection connection;

  static void run(Scoreboard board) throws IOException {
    double ours = measure(board, "dso-tool", port -> Child.java(EchoServer.class, port));
    double stock = measure(board, "raknet-native", port -> new Child(List.of("node", "judges/raknet-echo.cjs", "server", String.valueOf(port))));
    board.atMost("raknet: our CPU for an echo, as a share of raknet-native's", ours / stock, "", 0.5);
  }

  private interface Starter {
    Child start(int port) throws IOException;
  }

  private static double measure(Scoreboard board, String name, Starter starter) throws IOException {
    int port;
    try (DatagramSocket free = new DatagramSocket(0, Hosts.toSocket(Address.loopback(0)).getAddress())) {
      port = free.getLocalPort();
    }
    EchoBench client = new EchoBench();
    try (Child server = starter.start(port); RealNetwork network = new RealNetwork()) {
      server.await("ready");
      Loop loop = network.newLoop("client");
      loop.execute(() -> new Dialler(loop, RakSettings.paced(0), 2).dial(Address.loopback(port), client));
      Pause.of(WARM_UP);
      Duration cpuBefore = server.cpu();
      long before = client.echoes.get();
      Pause.of(MEASURED);
      double count = (double) (client.echoes.get() - before);
      double micros = server.cpu().minus(cpuBefore).toNanos() / 1e3 / count;
      board.figure("raknet: " + name + ", server CPU for each echo", micros, "µs");
      board.figure("raknet: " + name + ", echoes a second", count / MEASURED.toSeconds(), "");
      return micros;
    }
  }

  @Override
  public Peer connected(Connection opened) {
    connection = opened;
    for (int i = 0; i < IN_FLIGHT; i++) {
      opened.send(MESSAGE);
    }
    return this;
  }

  @Override
  public void receive(Bits message) {
    if (message.equals(MESSAGE)) {
      echoes.incrementAndGet();
      requireNonNull(connection).send(MESSAGE);
    }
  }

  @Override
  public void closed(Ending ending) {}

  @Override
  public void finished(Ending ending) {}
}
