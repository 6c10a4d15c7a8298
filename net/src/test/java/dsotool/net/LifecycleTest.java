package dsotool.net;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.protocol.Address;
import dsotool.protocol.raknet.Connection;
import dsotool.protocol.raknet.Ending;
import dsotool.protocol.raknet.RakSettings;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.packet.Offline;
import dsotool.protocol.raknet.packet.Receipt;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.raknet.stream.Counters;
import dsotool.protocol.wire.Bits;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How connections begin and end, and what a peer cannot make a server do. */
class LifecycleTest {
  private final Rig rig = new Rig();

  @ParameterizedTest
  @CsvSource({"548, 576", "1264, 1292", "1464, 1492", "18, 576", "2000, 1492"})
  void theMtuIsTheProbePlus28AndNoDatagramIsLarger(int probeBytes, int mtu) {
    rig.new Puppet().connect(1, probeBytes + 28);
    assertThat(rig.sent(Offline.OpenReply1.class))
        .singleElement()
        .matches(reply -> reply.mtu() == mtu);
    IntStream.range(0, 100).forEach(i -> rig.latest().connection.send(Rig.message(i, 8 + 211 * i)));
    rig.runMillis(1000);
    assertThat(rig.sent.stream().mapToInt(Rig.Sent::size).max().orElseThrow())
        .isBetween(mtu - 36, mtu - 28);
  }

  @Test
  void aWrongProtocolIsToldTheRightOne() {
    rig.new Puppet().send(new Offline.OpenRequest1(6, Bits.EMPTY));
    assertThat(rig.sent(Offline.class)).containsExactly(new Offline.WrongProtocol(5, 77));
  }

  @Test
  void aRepeatedRequestMakesOneConnectionAndANewGuidAFreshOne() {
    Rig.Puppet puppet = rig.new Puppet();
    puppet.send(new Offline.OpenRequest2(Rig.SERVER, 1292, 1));
    puppet.connect(1, 1292);
    puppet.send(new Offline.OpenRequest2(Rig.SERVER, 1292, 1));
    assertThat(rig.sent(Offline.OpenReply2.class))
        .hasSize(3)
        .containsOnly(rig.sent(Offline.OpenReply2.class).get(0));
    assertThat(rig.accepted).singleElement().matches(peer -> peer.ending == null);

    puppet.connect(2, 1292);
    assertThat(rig.accepted).map(peer -> peer.ending == null).containsExactly(false, true);
    assertThat(rig.server.connectionCount()).isOne();
  }

  @Test
  void theSameGuidMayReuseItsPortButAStrayProbeEndsNothing() {
    Rig.Puppet puppet = rig.new Puppet().connect(1, 1292);
    puppet.send(Offline.OpenRequest1.probing(1292));
    puppet.ping();
    assertThat(rig.latest().ending).isNull();
    puppet.connect(1, 1292);
    assertThat(rig.accepted).map(peer -> peer.ending == null).containsExactly(false, true);
  }

  @Test
  void aStrangersDataGetsNoAnswer() {
    rig.new Puppet().ping();
    assertThat(rig.sent).isEmpty();
  }

  @Test
  void aFirstMessageThatIsNoConnectionRequestEndsIt() {
    Rig.Puppet puppet = rig.new Puppet();
    puppet.send(new Offline.OpenRequest2(Rig.SERVER, 1292, 1));
    puppet.sendReliable(null, Rig.message(0, 16));
    assertThat(rig.server.connectionCount()).isZero();
  }

  @Test
  void anIdleConnectionLivesOnPingsAndASilentOneEndsAfterTenSeconds() {
    Endpoint client = rig.connect();
    rig.runMillis(60_000);
    assertThat(
            rig.sent(Datagram.class).stream()
                .flatMap(datagram -> datagram.frames().stream())
                .filter(frame -> frame.payload().firstByte() == 0)
                .map(Frame::reliability))
        .contains(Reliability.UNRELIABLE, Reliability.RELIABLE);
    rig.network.dropWhen((route, payload) -> true);
    rig.runMillis(4900);
    assertThat(rig.latest().ending).isNull();
    rig.runMillis(5200);
    assertThat(List.of(rig.latest().ending, client.ending))
        .allMatch(ending -> ending.reason().contains("silent"));
    assertThat(rig.server.connectionCount()).isZero();
  }

  @Test
  void aGoodbyeFollowsWhatWasQueuedAndSurvivesALostAck() {
    Endpoint client = rig.connect();
    rig.runMillis(100);
    AtomicBoolean first = new AtomicBoolean(true);
    rig.network.dropWhen((route, payload) -> payload[0] == (byte) 0xC0 && first.getAndSet(false));
    client.connection.send(Rig.message(0, 16));
    client.connection.close();
    rig.runMillis(300);
    assertThat(rig.latest().received).hasSize(1);
    assertThat(List.of(rig.latest().ending, client.ending)).allMatch(Ending::orderly);
  }

  @Test
  void diallingNobodyGivesUp() {
    Endpoint client = new Endpoint();
    new Dialler(rig.network, RakSettings.DEFAULT, 1).dial(Address.loopback(9), client);
    rig.runMillis(7000);
    assertThat(client.ending.reason()).isEqualTo("nothing answers at 127.0.0.1:9");
  }

  @Test
  void aClientFallsBackToAnMtuThatThePathCarries() {
    rig.network.dropWhen((route, payload) -> payload.length > 1200);
    assertThat(rig.connect().connection.mtu()).isEqualTo(1200);
  }

  @Test
  void aSplitBombCostsOnlyItsSender() {
    Endpoint bystander = rig.connect();
    rig.new Puppet().connect(1, 1292).sendReliable(new Frame.Split(-1, 0, 0), Rig.message(0, 800));
    assertThat(rig.latest().ending.reason()).contains("4294967295 fragments");

    Rig.Puppet hoarder = rig.new Puppet().connect(1, 1292);
    IntStream.range(0, 300)
        .forEach(id -> hoarder.sendReliable(new Frame.Split(2, id, 0), Rig.message(id, 8000)));
    assertThat(rig.latest().ending.reason()).contains("unfinished");
    assertThat(rig.server.heldBytes()).isZero();

    bystander.connection.send(Rig.message(0, 50_000));
    rig.runMillis(100);
    assertThat(rig.accepted.get(0).received).hasSize(1);
  }

  @Test
  void aFragmentThatContradictsItsFellowsIsRefused() {
    Rig.Puppet puppet = rig.new Puppet().connect(1, 1292);
    puppet.sendReliable(new Frame.Split(2, 9, 0), Bits.ofHex("90"));
    puppet.sendReliable(new Frame.Split(900, 9, 899), Bits.ofHex("ee"));
    puppet.sendReliable(new Frame.Split(2, 9, 2), Bits.ofHex("ee"));
    assertThat(rig.latest().received).isEmpty();
    puppet.sendReliable(new Frame.Split(2, 9, 1), Bits.ofHex("01"));
    assertThat(rig.latest().received).containsExactly(Bits.ofHex("9001"));
  }

  @Test
  void messagesHeldBehindAHoleAreLimited() {
    Rig.Puppet puppet = rig.new Puppet().connect(1, 1292);
    for (int i = 0; i < 4000 && rig.latest().ending == null; i++) {
      puppet.send(
          new Frame(Reliability.RELIABLE_ORDERED, i + 2, 0, i + 1, 0, null, Rig.message(i, 9600)));
    }
    assertThat(rig.latest().ending.reason()).contains("waiting for missing parts");
  }

  @Test
  void aPeerThatPingsButNeverAcknowledgesIsDropped() {
    Rig.Puppet puppet = rig.new Puppet().connect(1, 1292);
    rig.latest().connection.send(Rig.message(0, 717 * 1024 * 8));
    for (int second = 0; second < 12; second++) {
      puppet.ping();
      rig.runMillis(1000);
    }
    assertThat(rig.latest().ending.reason()).contains("acknowledged nothing");
    assertThat(rig.dataFrames().stream().map(Frame::reliableIndex).distinct()).hasSizeLessThan(100);
  }

  @Test
  void theQueueOfASlowPeerIsCapped() {
    rig.new Puppet().connect(1, 1292);
    Connection connection = rig.latest().connection;
    IntStream.range(0, 20).forEach(i -> connection.send(Rig.message(0, 8 << 20)));
    assertThat(connection.backlog()).isLessThan(6 << 20);
    rig.runMillis(1);
    assertThat(rig.latest().ending.reason()).contains("behind");
  }

  @Test
  void slowPeersTogetherAreCappedAndASoundOneStillGetsTheLargestMessage() {
    Bits threeMebibytes = Rig.message(0, 8 * (3 << 20));
    for (int slow = 0; slow < 50; slow++) {
      rig.new Puppet().connect(slow, 1292);
      rig.latest().connection.send(threeMebibytes);
    }
    Endpoint sound = rig.connect();
    Bits largest = Rig.message(1, 8 * 3_500_000);
    rig.latest().connection.send(largest);
    rig.runMillis(1);

    List<Endpoint> kept = rig.accepted.stream().filter(peer -> peer.ending == null).toList();
    assertThat(kept.stream().mapToInt(peer -> peer.connection.backlog()).sum())
        .isBetween(124 << 20, 128 << 20);
    assertThat(rig.accepted).endsWith(kept.toArray(Endpoint[]::new));
    assertThat(rig.accepted.get(0).ending.reason()).contains("behind longest");
    rig.await(() -> sound.received.contains(largest));
  }

  @Test
  void anAckOfEveryNumberIsClippedAndAWildNumberIsIgnored() {
    Rig.Puppet puppet = rig.new Puppet().connect(1, 1292);
    puppet.send(
        Receipt.ack(List.of(new Receipt.Range(0, 0xFFFFFF), new Receipt.Range(9, 3))).toBytes());
    rig.runMillis(10);
    rig.sent.clear();
    puppet.send(new Datagram(0x84, 60_000, List.of()).toBytes());
    assertThat(rig.sent).isEmpty();
    puppet.send(new Datagram(0x84, 40_000, List.of()).toBytes());
    assertThat(rig.sent(Receipt.class))
        .contains(Receipt.nak(List.of(new Receipt.Range(39_000, 39_999))));
  }

  @Test
  void halfOpenConnectionsGiveWayAndOpenOnesAreLimitedByAddress() {
    Rig limited = new Rig(1, new RakSettings(0, 2, Counters.ZERO));
    IntStream.range(0, 10)
        .forEach(i -> limited.new Puppet().send(new Offline.OpenRequest2(Rig.SERVER, 1292, i)));
    limited.connect();
    limited.connect();
    limited.new Puppet().connect(1, 1292);
    assertThat(limited.sent(Offline.ServerFull.class)).hasSize(1);
    limited.new Puppet(Address.LOOPBACK + 1).connect(1, 1292);
    assertThat(limited.accepted).hasSize(3);
  }

  @Test
  void offlineRepliesAreAtMostTwiceTheirRequestAndLimitedBySource() {
    Rig limited = new Rig(1, new RakSettings(0, 64, Counters.ZERO));
    Rig.Puppet flooder = limited.new Puppet();
    byte[] smallest = Offline.toBytes(new Offline.OpenRequest1(5, Bits.EMPTY));
    IntStream.range(0, 1000).forEach(i -> flooder.send(smallest));
    assertThat(limited.sent)
        .hasSizeBetween(300, 400)
        .allMatch(sent -> sent.size() <= 2 * smallest.length);
  }

  @Test
  void noiseFromAConnectedPeerRaisesNothing() {
    Endpoint bystander = rig.connect();
    Random random = new Random(3);
    for (int round = 0; round < 100; round++) {
      Rig.Puppet puppet = rig.new Puppet().connect(1, 1292);
      for (int i = 0; i < 50; i++) {
        byte[] noise = new byte[random.nextInt(60)];
        IntStream.range(0, noise.length)
            .forEach(
                at ->
                    noise[at] = (byte) (at == 0 || random.nextInt(3) == 0 ? random.nextInt() : 0));
        puppet.send(noise);
      }
    }
    rig.runMillis(11_000);
    assertThat(bystander.ending).isNull();
    assertThat(rig.server.connectionCount()).isOne();
    assertThat(rig.server.heldBytes()).isZero();
  }
}
