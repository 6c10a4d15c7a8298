package dsotool.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.net.real.RealNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.raknet.Connection;
import dsotool.protocol.raknet.Ending;
import dsotool.protocol.raknet.Peer;
import dsotool.protocol.raknet.RakServer;
import dsotool.protocol.raknet.RakSettings;
import dsotool.protocol.raknet.packet.Offline;
import dsotool.protocol.wire.Bits;
import dsotool.testing.Judges;
import dsotool.testing.Ports;
import dsotool.testing.Project;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The Netty edge on loopback, and the real C++ RakNet as the other end. */
class RealSocketTest {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final RealNetwork network = new RealNetwork();
  private final Loop loop = network.newLoop("test");

  @AfterEach
  void close() {
    network.close();
  }

  @ParameterizedTest
  @ValueSource(ints = {300, 0})
  void stockRakNetReceivesTheLargestScheduleIntactAndAnswersWithIt(int pace) {
    Bits schedule = Rig.message(1, 733_774 * 8);
    List<Bits> echoed = new CopyOnWriteArrayList<>();
    Address address =
        serve(
            Address.loopback(0),
            Set.of(),
            pace,
            connection -> {
              connection.send(schedule);
              return new Peer() {
                @Override
                public void receive(Bits message) {
                  echoed.add(message);
                  connection.send(Bits.ofHex("ff"));
                }

                @Override
                public void closed(Ending ending) {}
              };
            });
    assertThat(Judges.run(stockPeer("client", address.port())).strip()).isEqualTo("echoed 733774");
    assertThat(echoed.equals(List.of(schedule))).isTrue();
  }

  @Test
  void aBusyLoopReadsAllThatWaitsBeforeItTurnsToItsTimers() {
    // More than 256, and no more than a socket holds under Linux's default limit.
    int waiting = 300;
    AtomicInteger read = new AtomicInteger();
    CompletableFuture<Integer> readBeforeTimer = new CompletableFuture<>();
    loop.execute(
        () -> {
          UdpPort port = loop.bindUdp(Address.loopback(0), Set.of());
          port.listen(
              (route, payload) -> {
                read.incrementAndGet();
                loop.scheduler().after(Duration.ZERO, () -> readBeforeTimer.complete(read.get()));
              });
          try (DatagramSocket sender = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            for (int sent = 0; sent < waiting; sent++) {
              sender.send(new DatagramPacket(new byte[1], 1, Hosts.toSocket(port.address())));
            }
          } catch (IOException e) {
            readBeforeTimer.completeExceptionally(e);
          }
        });

    assertThat(readBeforeTimer).succeedsWithin(PATIENCE).isEqualTo(waiting);
  }

  @Test
  void ourClientConnectsToStockRakNet() throws IOException {
    int port = Ports.free();
    Process stock =
        new ProcessBuilder(stockPeer("server", port))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      // It also tries IPv6, and says so where there is none.
      assertThat(stock.inputReader().lines().anyMatch("ready"::equals)).isTrue();
      Endpoint client = new Endpoint();
      loop.call(
          () -> new Dialler(loop, RakSettings.DEFAULT, 9).dial(Address.loopback(port), client));
      assertThat(network.runUntil(() -> client.connection != null, PATIENCE)).isTrue();
      List<Bits> messages =
          IntStream.range(0, 50).mapToObj(i -> Rig.message(i, 8 + 8 * 97 * i)).toList();
      loop.execute(() -> messages.forEach(client.connection::send));
      network.runUntil(() -> client.received.size() == messages.size(), PATIENCE);
      assertThat(client.received).isEqualTo(messages);
    } finally {
      stock.destroyForcibly();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"127.0.0.1", "127.0.0.2"})
  void aReplyLeavesFromTheAddressThatWasDialled(String host) throws IOException {
    int port =
        serve(
                new Address(Address.ANY, 0),
                Set.of(Address.LOOPBACK + 1),
                0,
                new Endpoint()::connected)
            .port();
    InetSocketAddress dialled = new InetSocketAddress(host, port);
    try (DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      socket.setSoTimeout((int) PATIENCE.toMillis());
      byte[] probe = Offline.toBytes(Offline.OpenRequest1.probing(1292));
      socket.send(new DatagramPacket(probe, probe.length, dialled));
      DatagramPacket reply = new DatagramPacket(new byte[100], 100);
      socket.receive(reply);
      assertThat(reply.getSocketAddress()).isEqualTo(dialled);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0, 2130706433", "2130706433, 0", "2130706433, 2130706433"})
  void aPortCannotBeTakenTwice(int firstIp, int secondIp) {
    Set<Integer> replyFrom = Set.of(Address.LOOPBACK);
    int port = loop.call(() -> loop.bindUdp(new Address(firstIp, 0), replyFrom)).address().port();
    assertThatThrownBy(() -> loop.call(() -> loop.bindUdp(new Address(secondIp, port), replyFrom)))
        .isInstanceOfSatisfying(
            PortException.class, e -> assertThat(e.reason()).isEqualTo(PortException.Reason.TAKEN));
  }

  @Test
  void aFaultInOneAlarmDoesNotStopTheNext() {
    AtomicBoolean rang = new AtomicBoolean();
    loop.execute(
        () -> {
          loop.scheduler()
              .after(
                  Duration.ZERO,
                  () -> {
                    throw new IllegalStateException("planted");
                  });
          loop.scheduler().after(Duration.ZERO, () -> rang.set(true));
        });
    assertThat(network.runUntil(rang::get, PATIENCE)).isTrue();
  }

  private Address serve(
      Address local, Set<Integer> replyFrom, int pace, Function<Connection, Peer> application) {
    return loop.call(
        () -> {
          UdpPort port = loop.bindUdp(local, replyFrom);
          port.listen(
              new RakServer(loop.scheduler(), port, RakSettings.paced(pace), 1, application)
                  ::receive);
          return port.address();
        });
  }

  private static String[] stockPeer(String role, int port) {
    Judges.installed("node_modules/raknet-native");
    return new String[] {
      Judges.program("node"),
      Project.root().resolve("judges/raknet-echo.cjs").toString(),
      role,
      String.valueOf(port)
    };
  }
}
