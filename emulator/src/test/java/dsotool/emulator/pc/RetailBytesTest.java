package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.bot.pc.model.KnownActor;
import dsotool.db.template.CharClass;
import dsotool.emulator.Server;
import dsotool.emulator.ServerSettings;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.map.MapTier;
import dsotool.emulator.pc.map.WorldFile;
import dsotool.emulator.pc.shop.Shop;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.content.Rates;
import dsotool.emulator.pc.world.rule.Tuning;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.RawConnection;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.net.Hosts;
import dsotool.net.real.RealNetwork;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.combat.Hit;
import dsotool.protocol.pc.command.effect.StatusEffects;
import dsotool.protocol.pc.command.player.NewPlayer;
import dsotool.protocol.pc.command.player.NewRemotePlayer;
import dsotool.protocol.pc.command.player.QuickSlots;
import dsotool.protocol.pc.command.player.Slot;
import dsotool.protocol.pc.command.session.StillAlive;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.command.skill.TargetSkill;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.raknet.packet.Control;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.packet.Packet;
import dsotool.protocol.raknet.packet.Receipt;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Dissection;
import dsotool.protocol.wire.Field;
import dsotool.testing.Vectors;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tiers, answering bytes that the retail client wrote. */
class RetailBytesTest {
  private static final String FLOWS = "dso-flows.jsonl";
  private static final int ACCOUNT = 1000001;

  private record Ordered(int orderingIndex, int id, int bits) {}

  @TempDir Path data;

  @Test
  void theRecordedLoginDrawsWhatTheLiveServiceSent() throws IOException {
    List<JsonNode> recording =
        Vectors.lines(FLOWS).stream()
            .filter(line -> line.path("name").asText().matches("login-\\d.*"))
            .toList();
    assertThat(recording).hasSize(37);
    SortedMap<Integer, Bits> live = new TreeMap<>();
    SortedMap<Integer, Bits> ours = new TreeMap<>();
    try (RealNetwork network = new RealNetwork();
        Server server =
            Server.start(
                network,
                new ServerSettings(
                    Hosting.onFreePorts(Tier.of(Game.PC)),
                    data,
                    null,
                    1,
                    () -> PcSettings.defaults(PcTestServer.SAMPLE)));
        DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      socket.connect(Hosts.toSocket(server.address(Tier.LOGIN)));
      socket.setSoTimeout(30_000);
      Replay replay = new Replay(socket, ours);
      for (JsonNode line : recording) {
        byte[] payload = Vectors.bytes(line);
        if (line.path("direction").asText().equals("c2s")) {
          replay.send(payload);
        } else if (Packet.isOffline(payload)) {
          assertThat(replay.receive()).hasSameSizeAs(payload).startsWith(payload[0]);
        } else {
          collectOrdered(payload, live);
          replay.receiveUntil(() -> ours.size() >= live.size());
        }
      }
      replay.receiveUntil(() -> replay.acknowledged.contains(10));

      String target = server.address(Tier.CHARACTER).toString();
      List<Ordered> expected =
          summary(live).stream()
              .map(
                  each ->
                      each.id == 0x84
                          ? new Ordered(each.orderingIndex, 0x84, 41 + 8 * target.length())
                          : each)
              .toList();
      assertThat(summary(ours)).hasSize(4).isEqualTo(expected);
      assertThat(ours.get(1)).isEqualTo(live.get(1));
      assertThat(RawConnection.commands(List.of(RawConnection.FROM_SERVER.decode(ours.get(2)))))
          .containsExactly(new SwitchMap(target, true));
    }
  }

  @Test
  void theRecordedSelectionRequestsAreAnsweredWithTheLiveBytes() {
    try (PcTestServer pc = new PcTestServer(data)) {
      RawConnection raw = new RawConnection(pc, Tier.CHARACTER);
      raw.exchange(recorded(FLOWS, "hello-first-login"));
      assertThat(raw.received.get(1)).isEqualTo(recorded(FLOWS, "map-load-character-screen"));

      raw.exchange(Bits.ofHex("8d"), recorded(FLOWS, "clock-request"));
      assertThat(raw.received.subList(3, 6)).map(Bits::length).containsExactly(208, 890, 89);
      assertThat(raw.received.get(5)).isEqualTo(recorded(FLOWS, "instance-config"));

      raw.exchange(
          recorded(FLOWS, "offer-request"),
          recorded(FLOWS, "selection-request-list"),
          recorded(FLOWS, "still-alive"));
      assertThat(raw.received).hasSize(9);
      assertThat(raw.received.get(7)).isEqualTo(recorded(FLOWS, "payment-methods-empty"));

      raw.exchange(recorded(FLOWS, "create-character-request"));
      CharacterGeneration live =
          (CharacterGeneration)
              RawConnection.commands(
                      List.of(
                          RawConnection.FROM_SERVER.decode(
                              recorded(FLOWS, "create-character-reply"))))
                  .get(0);
      assertThat(
              RawConnection.commands(
                  List.of(RawConnection.FROM_SERVER.decode(raw.received.get(9)))))
          .containsExactly(live.answered(5, 0, 1));
      assertThat(raw.received.get(10)).isEqualTo(recorded(FLOWS, "handoff-empty"));

      raw.exchange(recorded(FLOWS, "logout-character-screen"));
      assertThat(raw.ending.orderly()).isTrue();
    }
  }

  @Test
  void theRecordedActionBarComesBackAfterARestart() {
    Bits bar = recorded("dso-world.jsonl", "client-quick-slots");
    PcSettings settings =
        PcSettings.defaults(
            PcTestServer.sampleWith(
                data, "UPDATE _Template_Skill SET Id = 'angrystrike' WHERE Id = 'warrior_gash'"));
    try (PcTestServer pc = new PcTestServer(data, settings)) {
      pc.player(ACCOUNT).enterAs("Ann", CharClass.WARRIOR).logOut();
      RawConnection raw = new RawConnection(pc, Tier.MAP);
      raw.exchange(
          RawConnection.hello(ACCOUNT, TestPlayer.ANY_SESSION, 1), new Message.MapLoaded());
      raw.ask(new StillAlive(0));
      raw.exchange(bar);
    }
    try (PcTestServer pc = new PcTestServer(data, settings)) {
      List<List<Slot>> bars = pc.player(ACCOUNT).enterAs("Ann", CharClass.WARRIOR).world().bars();
      assertThat(
              RawConnection.FROM_CLIENT.encode(new Message.Request(new QuickSlots(bars.get(3), 3))))
          .isEqualTo(bar);
    }
  }

  /** The name, the map and the figures are those of the live measurements. */
  @Test
  void whatTheWorldGeneratesHasTheLiveLengthsAndOffsets() {
    Content shared =
        new Content(Map.of(), Map.of(), Set.of(), Map.of(), Map.of(), Rates.USUAL, false);
    PcSettings tutorial =
        PcSettings.defaults(PcTestServer.SAMPLE)
            .with(
                new MapTier.Settings(
                    "a0001_start_tutorial_dun",
                    WorldFile.fixed(shared),
                    new Tuning(1, 2.0, 0, 1000, null, null),
                    Shop.DEFAULT,
                    1,
                    Runnable::run));
    try (PcTestServer pc = new PcTestServer(data, tutorial)) {
      TestPlayer player = pc.enter("SampleHeroA");
      player.cast("warrior_gash", player.sees(KnownActor.Kind.CREATURE).get(0)).pass(6);

      Field arrival = viewOf(player, NewPlayer.class::isInstance);
      Map<String, Field> fields =
          arrival
              .walk()
              .collect(Collectors.toMap(Field::name, field -> field, (first, later) -> first));
      int townEnd = fields.get("town").offset() + fields.get("town").width();
      assertThat(arrival.width()).isEqualTo(4594);
      assertThat(fields.get("name").offset()).isEqualTo(712);
      assertThat(
              fields.get("town").offset()
                  - fields.get("name").offset()
                  - fields.get("name").width())
          .isEqualTo(80);
      assertThat(
              Stream.of("level", "xp", "andermant")
                  .map(name -> fields.get(name).offset() - townEnd))
          .containsExactly(210, 242, 818);

      assertThat(
              viewOf(player, command -> command instanceof Hit hit && hit.damageTypes().size() == 1)
                  .width())
          .isEqualTo(541);
      assertThat(
              player.heard(StatusEffects.class).stream()
                  .filter(effects -> !effects.elements().isEmpty())
                  .map(
                      effects ->
                          viewOf(player, effects::equals)
                              .walk()
                              .filter(field -> field.name().equals("elements"))
                              .findFirst()
                              .orElseThrow()
                              .children()
                              .get(0)
                              .width()))
          .contains(477, 276)
          .containsOnly(477, 276);

      pc.operate("spawn SampleHeroA s01_mossling");
      assertThat(viewOf(player.pass(3), TargetSkill.class::isInstance).width()).isEqualTo(514);
      pc.enter("Other");
      assertThat(
              viewOf(player, NewRemotePlayer.class::isInstance)
                  .walk()
                  .filter(field -> field.name().equals("name"))
                  .findFirst()
                  .orElseThrow()
                  .offset())
          .isEqualTo(190);
    }
  }

  private static Field viewOf(TestPlayer player, Predicate<Command> which) {
    Addressed heard =
        player.heard.stream().filter(each -> which.test(each.command())).findFirst().orElseThrow();
    return Dissection.of(
            RawConnection.FROM_SERVER,
            RawConnection.FROM_SERVER.encode(new Message.Batch(List.of(heard))))
        .root();
  }

  private static Bits recorded(String file, String name) {
    JsonNode line = Vectors.line(file, name);
    return Bits.of(Vectors.bytes(line), line.path("bits").asInt());
  }

  private static void collectOrdered(byte[] payload, Map<Integer, Bits> byIndex) {
    if (Packet.layoutFor(payload[0]).decode(Bits.of(payload)) instanceof Datagram datagram) {
      datagram.frames().stream()
          .filter(frame -> frame.reliability() == Reliability.RELIABLE_ORDERED)
          .forEach(frame -> byIndex.put(frame.orderingIndex(), frame.payload()));
    }
  }

  private static List<Ordered> summary(Map<Integer, Bits> byIndex) {
    return byIndex.entrySet().stream()
        .map(
            each ->
                new Ordered(each.getKey(), each.getValue().firstByte(), each.getValue().length()))
        .toList();
  }

  /** Sends the recorded bytes as they are, except that ACKs and pongs are made afresh. */
  private static final class Replay {
    final Set<Integer> acknowledged = new HashSet<>();
    private final DatagramSocket socket;
    private final Map<Integer, Bits> ordered;
    private long lastPing;

    Replay(DatagramSocket socket, Map<Integer, Bits> ordered) {
      this.socket = socket;
      this.ordered = ordered;
    }

    void send(byte[] recorded) throws IOException {
      Packet packet = Packet.layoutFor(recorded[0]).decode(Bits.of(recorded));
      if (packet instanceof Datagram datagram
          && Control.LAYOUT.has(datagram.frames().get(0).payload().firstByte())
          && Control.LAYOUT.decode(datagram.frames().get(0).payload())
              instanceof Control.Pong pong) {
        Frame fresh =
            datagram
                .frames()
                .get(0)
                .joined(Control.LAYOUT.encode(new Control.Pong(lastPing, pong.time())));
        write(new Datagram(datagram.flags(), datagram.number(), List.of(fresh)).toBytes());
      } else if (!(packet instanceof Receipt)) {
        write(recorded);
      }
    }

    byte[] receive() throws IOException {
      DatagramPacket packet = new DatagramPacket(new byte[2000], 2000);
      socket.receive(packet);
      return Arrays.copyOf(packet.getData(), packet.getLength());
    }

    void receiveUntil(BooleanSupplier enough) throws IOException {
      while (!enough.getAsBoolean()) {
        byte[] payload = receive();
        collectOrdered(payload, ordered);
        Packet packet = Packet.layoutFor(payload[0]).decode(Bits.of(payload));
        if (packet instanceof Datagram datagram) {
          write(
              Receipt.ack(List.of(new Receipt.Range(datagram.number(), datagram.number())))
                  .toBytes());
          datagram.frames().stream()
              .filter(frame -> frame.payload().firstByte() == 0)
              .forEach(
                  frame ->
                      lastPing = ((Control.Ping) Control.LAYOUT.decode(frame.payload())).time());
        } else if (packet instanceof Receipt receipt) {
          assertThat(receipt.isAck()).isTrue();
          receipt
              .ranges()
              .forEach(
                  range ->
                      IntStream.rangeClosed(range.first(), range.last())
                          .forEach(acknowledged::add));
        }
      }
    }

    private void write(byte[] payload) throws IOException {
      socket.send(new DatagramPacket(payload, payload.length));
    }
  }
}
