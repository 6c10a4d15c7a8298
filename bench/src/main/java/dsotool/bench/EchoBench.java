package dsotool.bench;

import dsotool.net.Dialler;
import dsotool.net.Loop;
import dsotool.net.real.RealNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.raknet.Connection;
import dsotool.protocol.raknet.Ending;
import dsotool.protocol.raknet.Peer;
import dsotool.protocol.raknet.RakClient;
import dsotool.protocol.raknet.RakSettings;
import dsotool.protocol.time.Scheduler;
import dsotool.protocol.wire.Bits;
import dsotool.testing.Ports;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The server's CPU time for each 64-byte reliable ordered echo, with clients that send as the
 * game's do: ours, and the C++ library's.
 */
final class EchoBench implements RakClient.Listener, Peer {
  private static final int CONNECTIONS = 300;
  private static final Duration INTERVAL = Duration.ofMillis(40);
  private static final Duration WARM_UP = Duration.ofSeconds(25);
  private static final Duration MEASURED = Duration.ofSeconds(15);
  private static final Bits MESSAGE = Bits.ofHex("90".repeat(64));

  private final AtomicLong echoes;
  private final Scheduler scheduler;

  private EchoBench(AtomicLong echoes, Scheduler scheduler) {
    this.echoes = echoes;
    this.scheduler = scheduler;
  }

  static void run(Scoreboard board) throws IOException {
    double ours = measure(board, "dso-tool", port -> Child.java(EchoServer.class, port));
    double stock =
        measure(
            board,
            "raknet-native",
            port ->
                new Child(
                    List.of("node", "judges/raknet-echo.cjs", "server", String.valueOf(port))));
    board.atMost(
        "raknet: our CPU for an echo, as a share of raknet-native's", ours / stock, "", 0.5);
  }

  private interface Starter {
    Child start(int port) throws IOException;
  }

  private static double measure(Scoreboard board, String name, Starter starter) throws IOException {
    int port = Ports.free();
    AtomicLong echoes = new AtomicLong();
    try (Child server = starter.start(port);
        RealNetwork network = new RealNetwork()) {
      server.await("ready");
      Loop loop = network.newLoop("client");
      for (int number = 1; number <= CONNECTIONS; number++) {
        Dialler dialler = new Dialler(loop, RakSettings.DEFAULT, 1000L + number);
        // An odd interval, so that the clients do not send in step.
        Duration delay = Duration.ofNanos(10_133_000L * number);
        loop.execute(
            () ->
                loop.scheduler()
                    .after(
                        delay,
                        () ->
                            dialler.dial(
                                Address.loopback(port), new EchoBench(echoes, loop.scheduler()))));
      }
      Pause.of(WARM_UP);
      Duration cpuBefore = server.cpu();
      long before = echoes.get();
      Pause.of(MEASURED);
      double count = (double) (echoes.get() - before);
      double micros = server.cpu().minus(cpuBefore).toNanos() / 1e3 / count;
      board.figure("raknet: " + name + ", server CPU for each echo", micros, "µs");
      board.figure("raknet: " + name + ", echoes a second", count / MEASURED.toSeconds(), "");
      return micros;
    }
  }

  @Override
  public Peer connected(Connection opened) {
    sendAt(opened, scheduler.now());
    return this;
  }

  private void sendAt(Connection connection, long time) {
    scheduler
        .alarm(
            () -> {
              connection.send(MESSAGE);
              sendAt(connection, time + INTERVAL.toNanos());
            })
        .setAt(time);
  }

  @Override
  public void receive(Bits message) {
    if (message.equals(MESSAGE)) {
      echoes.incrementAndGet();
    }
  }

  @Override
  public void closed(Ending ending) {}

  @Override
  public void finished(Ending ending) {}
}
