package dsotool.net;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.net.simulated.Link;
import dsotool.protocol.raknet.Connection;
import dsotool.protocol.raknet.RakSettings;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Receipt;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.raknet.stream.Counters;
import dsotool.protocol.raknet.stream.Serial;
import dsotool.protocol.wire.Bits;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What RakNet promises about messages, on links that misbehave. */
class DeliveryTest {
  private static final Link BAD = new Link(0.2, 0.1, Duration.ofMillis(20), Duration.ofMillis(60));
  private static final RakSettings NEAR_THE_WRAP =
      new RakSettings(300, 0, new Counters(0xFFFFFE, 0xFFFF));
  private static final int SCHEDULE_BITS = 733_774 * 8 - 4;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
  void everyReliableMessageArrivesOnceAndInOrderAcrossTheWrap(long seed) {
    Rig rig = new Rig(seed, new RakSettings(300, 0, new Counters(Serial.MODULUS - 300, 0xFFF0)));
    rig.network.setLink(BAD);
    Endpoint client = rig.connect();
    Random random = new Random(seed);
    List<Bits> messages =
        IntStream.range(0, 1500)
            .mapToObj(i -> Rig.message(i, 40 + random.nextInt(i % 10 == 0 ? 60_000 : 2000)))
            .toList();
    for (Bits message : messages) {
      client.connection.send(message);
      rig.latest().connection.send(message);
      rig.runMillis(5);
    }
    rig.network.runFor(Duration.ofSeconds(100));

    assertThat(client.received).isEqualTo(messages);
    assertThat(rig.latest().received).isEqualTo(messages);
    assertThat(rig.sent(Datagram.class)).map(Datagram::number).contains(0xFFFFFF, 0);
    assertThat(rig.server.heldBytes()).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void oneDatagramLostAtTheWrapIsMadeGood(int lost) {
    Rig rig = new Rig(1, NEAR_THE_WRAP);
    AtomicInteger count = new AtomicInteger();
    rig.network.dropWhen(
        (route, payload) ->
            route.local().equals(Rig.SERVER)
                && payload[0] == (byte) 0x84
                && count.incrementAndGet() == lost);
    Endpoint client = rig.connect();
    List<Bits> messages = IntStream.range(0, 4).mapToObj(i -> Rig.message(i, 20_001)).toList();
    messages.forEach(rig.latest().connection::send);
    rig.runMillis(3000);
    assertThat(client.received).isEqualTo(messages);
    assertThat(rig.dataFrames()).map(frame -> frame.split().id()).contains(0xFFFF, 0);
  }

  @ParameterizedTest
  @EnumSource(Reliability.class)
  void eachReliabilityKeepsItsPromise(Reliability reliability) {
    Rig rig = new Rig();
    Endpoint client = rig.connect();
    rig.network.setLink(new Link(0.2, 0, Duration.ofMillis(20), Duration.ofMillis(60)));
    List<Bits> messages = IntStream.range(0, 300).mapToObj(i -> Rig.message(i, 99)).toList();
    for (Bits message : messages) {
      client.connection.send(message, reliability, 7);
      rig.runMillis(10);
    }
    rig.runMillis(8000);

    List<Integer> order = rig.latest().received.stream().map(messages::indexOf).toList();
    assertThat(order).doesNotHaveDuplicates().hasSizeGreaterThan(30);
    assertThat(order.size() == 300)
        .as("all arrived")
        .isEqualTo(reliability.isReliable() && !reliability.isSequenced());
    assertThat(order.equals(order.stream().sorted().toList()))
        .as("in order")
        .isEqualTo(reliability.hasChannel());
    if (reliability.isReliable()) {
      assertThat(order).contains(299);
    }
  }

  @Test
  void aSequencedFrameDoesNotConsumeAnOrderingIndex() {
    Rig rig = new Rig();
    Endpoint client = rig.connect();
    Connection server = rig.latest().connection;
    for (Reliability reliability :
        List.of(
            Reliability.UNRELIABLE_SEQUENCED,
            Reliability.UNRELIABLE_SEQUENCED,
            Reliability.RELIABLE_ORDERED,
            Reliability.UNRELIABLE_SEQUENCED)) {
      server.send(Rig.message(0, 16), reliability, 0);
    }
    rig.runMillis(100);
    assertThat(rig.dataFrames())
        .map(frame -> frame.orderingIndex() + "/" + frame.sequencingIndex())
        .containsExactly("1/0", "1/1", "1/0", "2/0");
    assertThat(client.received).hasSize(4);
  }

  @Test
  void anAckDoesNotWaitBehindBulkData() {
    Rig rig = new Rig();
    Endpoint client = rig.connect();
    rig.latest().connection.send(Rig.message(0, SCHEDULE_BITS));
    rig.runMillis(200);
    rig.sent.clear();
    client.connection.send(Rig.message(1, 8));
    rig.runMillis(5);
    assertThat(rig.sent(Receipt.class)).singleElement().matches(Receipt::isAck);
    assertThat(client.received).isEmpty();
  }

  @Test
  void dataLeavesAtThePaceInFragmentsOfTheLiveSize() {
    Rig rig = new Rig();
    Endpoint client = rig.connect();
    rig.runMillis(100);
    rig.sent.clear();
    Bits schedule = Rig.message(0, SCHEDULE_BITS);
    rig.latest().connection.send(schedule);
    rig.await(() -> !client.received.isEmpty());

    assertThat(client.received).containsExactly(schedule);
    assertThat(rig.sent).hasSize(596);
    assertThat(rig.sent.subList(0, 595)).allMatch(sent -> sent.size() == 1256);
    assertThat((rig.sent.get(595).time() - rig.sent.get(0).time()) / 1e9).isBetween(1.95, 2.0);
    assertThat(rig.sent(Datagram.class)).map(Datagram::number).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void resendsComeOnATimerOldestFirstUnderNewNumbersAndOnlyForReliableFrames() {
    Rig rig = new Rig();
    rig.connect();
    rig.runMillis(100);
    rig.network.dropWhen((route, payload) -> true);
    rig.latest().connection.send(Rig.message(0, 3 * 1232 * 8));
    rig.latest().connection.send(Rig.message(1, 16), Reliability.UNRELIABLE, 0);
    rig.runMillis(300);

    assertThat(rig.dataFrames())
        .as("a silent peer is probed, not sent its whole window again")
        .map(frame -> frame.split() == null ? -1 : frame.split().index())
        .containsExactly(0, 1, 2, -1, 0, 1);
    assertThat(rig.dataFrames().get(4)).isEqualTo(rig.dataFrames().get(0));
    assertThat(rig.sent(Datagram.class)).map(Datagram::number).doesNotHaveDuplicates();
  }

  @Test
  void oneAnsweredProbeBringsAllThatWasLostEvenWithoutNaks() {
    Rig rig = new Rig();
    Endpoint client = rig.connect();
    rig.runMillis(100);
    rig.network.dropWhen((route, payload) -> true);
    rig.latest().connection.send(Rig.message(0, 20 * 1232 * 8));
    rig.runMillis(150);
    rig.network.dropWhen((route, payload) -> payload[0] == (byte) 0xA0);
    rig.runMillis(200);

    assertThat(client.received).hasSize(1);
    assertThat(rig.dataFrames()).hasSize(40);
  }

  @Test
  void aNakBringsTheResendBeforeTheTimer() {
    Rig rig = new Rig();
    Endpoint client = rig.connect();
    rig.runMillis(100);
    AtomicBoolean first = new AtomicBoolean(true);
    rig.network.dropWhen((route, payload) -> payload.length > 1000 && first.getAndSet(false));
    rig.latest().connection.send(Rig.message(0, 20_000));
    rig.runMillis(10);
    assertThat(client.received).hasSize(1);
  }

  @Test
  void smallMessagesShareADatagram() {
    Rig rig = new Rig();
    rig.connect();
    rig.runMillis(100);
    rig.sent.clear();
    IntStream.range(0, 20).forEach(i -> rig.latest().connection.send(Rig.message(i, 41)));
    rig.runMillis(10);
    assertThat(rig.sent(Datagram.class))
        .singleElement()
        .matches(datagram -> datagram.frames().size() == 20);
  }

  @Test
  void aMessageOfTheLargestLiveSizeIsAccepted() {
    Rig rig = new Rig();
    Bits arrival = Rig.message(0, 1_170_448 * 8 - 3);
    rig.connect().connection.send(arrival);
    rig.await(() -> !rig.latest().received.isEmpty());
    assertThat(rig.latest().received).containsExactly(arrival);
  }
}
