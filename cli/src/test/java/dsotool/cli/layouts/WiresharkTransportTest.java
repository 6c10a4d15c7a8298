package dsotool.cli.layouts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.captures.testing.TestCaptures;
import dsotool.cli.layouts.Tshark.Item;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.packet.Offline;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.Bits;
import dsotool.testing.Judges;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How the dissector finds the PC game's packets, and what it makes of unruly ones. */
class WiresharkTransportTest {
  private static final ClientBuild BUILD = ClientBuild.REL261;

  @TempDir static Path folder;
  private static Tshark tshark;

  private final Random random = new Random(3);

  @BeforeAll
  static void generate() throws IOException {
    tshark = new Tshark(folder);
  }

  @Test
  void itWinsOnAnyPortAndAfterTheHandshake() throws IOException {
    // Another game comes first, which moves Wireshark's RakNet to the front of the heuristics.
    List<Payload> payloads = new ArrayList<>(otherRakNetGame(41_000));
    int first = payloads.size();
    List<Payload> login = TestCaptures.login();
    // Those of DNS, Minecraft and QUIC, one of nobody, the usual one, and a client's that has an
    // owner.
    int[][] ports = {
      {50_001, 53},
      {50_002, 19_132},
      {50_003, 443},
      {50_004, 41_001},
      {50_005, 2190},
      {44_818, 45_000}
    };
    for (int[] pair : ports) {
      PcTraffic traffic = new PcTraffic(pair[0], pair[1]);
      login.forEach(each -> traffic.add(each.from(), each.bytes().toByteArray()));
      payloads.addAll(traffic.payloads);
    }
    Path capture = TestCaptures.writePcapng(folder, payloads);
    List<Item> once = tshark.packets(capture);
    List<Item> twice = tshark.packets(capture, "-2");

    for (List<Item> packets : List.of(once, twice)) {
      assertThat(packets.subList(0, first)).noneMatch(packet -> packet.has("dso"));
      assertThat(Tshark.values(packets, "dso.switchmap.target")).hasSize(ports.length);
      for (int i = first; i < packets.size(); i++) {
        assertThat(packets.get(i).values("dso")).as("packet %d", i + 1).hasSize(1);
        // Whoever is asked before the dissector may add a tree to a connection's first packet.
        if ((i - first) % login.size() > 0) {
          assertThat(packets.get(i).values("frame.protocols"))
              .as("packet %d", i + 1)
              .containsExactly("raw:ip:udp:dso");
        }
      }
    }
    assertThat(twice).noneMatch(packet -> packet.has("dns"));
  }

  @Test
  void otherTrafficReadsAsItDoesWithoutTheDissector() throws IOException {
    List<Payload> payloads = new ArrayList<>(otherRakNetGame(19_132));
    payloads.addAll(otherRakNetGame(41_000));
    byte[] query = Bits.ofHex("84010100000100000000000004746573740000010001").toByteArray();
    payloads.addAll(new PcTraffic(50_001, 53).add(Side.CLIENT, query).payloads);
    payloads.addAll(
        new PcTraffic(2190, 2190)
            .add(Side.CLIENT, "tivoconnect=1\nmethod=broadcast\n".getBytes(ISO_8859_1))
            .payloads);
    for (int port : List.of(80, 10_901, 41_000)) {
      payloads.add(tcp(port, Side.CLIENT, "GET / HTTP/1.1\r\nHost: a\r\n\r\n"));
      payloads.add(tcp(port, Side.SERVER, "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi"));
    }
    payloads.add(tcp(80, Side.CLIENT, "GET /split HTTP/1.1\r\nHo"));
    payloads.add(tcp(80, Side.CLIENT, "st: a\r\n\r\n"));
    payloads.add(tcp(25, Side.CLIENT, "AUTH LOGIN\r\n"));
    for (int i = 0; i < 200; i++) {
      byte[] noise = new byte[1 + random.nextInt(60)];
      random.nextBytes(noise);
      payloads.addAll(
          new PcTraffic(51_000 + i, i % 2 == 0 ? 30_201 : 41_002).add(Side.SERVER, noise).payloads);
      payloads.add(tcp(41_003, Side.SERVER, new String(noise, ISO_8859_1)));
    }
    Path capture = TestCaptures.writePcapng(folder, payloads);

    assertThat(tshark.print(capture, "-V", "-P"))
        .contains("Domain Name System", "Hypertext Transfer Protocol", "RakNet", "TiVoConnect")
        .isEqualTo(tshark.printWithoutDissector(capture, "-V", "-P"));
  }

  @Test
  void splitsAreJoinedOutOfOrderAndResendsCountOnce() throws IOException {
    // No handshake and no usual port: only the first whole message shows whose traffic this is.
    PcTraffic traffic = new PcTraffic(50_000, 41_000);
    List<Frame> frames = new ArrayList<>();
    for (int fragmentBits : List.of(400, 333, 4000)) {
      frames.addAll(traffic.frames(Side.SERVER, batch("NewMonster", 6), fragmentBits));
    }
    List<Frame> resent = List.copyOf(frames.subList(0, frames.size() / 2));
    frames.addAll(resent);
    Collections.shuffle(frames, random);
    frames.addAll(traffic.frames(Side.SERVER, batch("Hit", 2), 9600));
    frames.add(frames.get(frames.size() - 1));
    frames.forEach(frame -> traffic.send(Side.SERVER, frame));
    Path capture = TestCaptures.writePcapng(folder, traffic.payloads);

    List<Item> twice = tshark.packets(capture, "-2");

    for (List<Item> packets : List.of(tshark.packets(capture), twice)) {
      assertThat(Agreement.assertSameCommands(packets, Agreement.decode(capture)))
          .hasSize(3 * 6 + 2);
    }
    assertThat(Tshark.values(twice, "dso.raknet.resend")).hasSize(resent.size() + 1);
    assertThat(tshark.print(capture))
        .contains("server: NewMonster x6", "server: Hit x2", "server: resend");
  }

  @Test
  void damageGivesExpertInfoAndNeverALuaError() throws IOException {
    PcTraffic traffic = new PcTraffic(50_000, 41_000).open(BUILD.version());
    Bits batch = batch("NewMonster", 1);
    byte[] hello = traffic.payloads.get(1).bytes().toByteArray();
    int first = traffic.payloads.size();
    for (int bits = 24; bits < batch.length(); bits += 7) {
      traffic.send(Side.SERVER, new BitReader(batch).readBits(bits));
    }
    for (int length = 1; length < hello.length; length++) {
      traffic.add(Side.CLIENT, Arrays.copyOf(hello, length));
    }
    int last = traffic.payloads.size();
    List<Payload> demo = TestCaptures.read(TestCaptures.pc());
    for (int i = 0; i < 500; i++) {
      Payload victim = demo.get(i);
      byte[] bytes = victim.bytes().toByteArray();
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      traffic.add(victim.from(), bytes);
    }
    Path capture = TestCaptures.writePcapng(folder, traffic.payloads);
    Path snapped = folder.resolve("snapped.pcapng");
    Judges.run(
        Judges.program("editcap"),
        "-s",
        "60",
        "-r",
        capture.toString(),
        snapped.toString(),
        "1-100");

    List<Item> packets = tshark.packets(capture);

    assertThat(packets).allMatch(packet -> packet.has("dso"));
    assertThat(packets.subList(first, last)).allMatch(packet -> packet.has("dso.expert.damaged"));
    assertThat(tshark.packets(snapped).subList(1, 100))
        .allMatch(packet -> packet.has("dso.expert.damaged"));
  }

  @Test
  void whatAPeerChoosesIsLimited() throws IOException {
    PcTraffic traffic = new PcTraffic(50_000, 30_201);
    traffic.send(Side.SERVER, Bits.ofHex("846b000000000041420f00"));
    List<Frame.Split> splits = new ArrayList<>(List.of(new Frame.Split(4097, 0, 0)));
    for (int id = 0; id <= 256; id++) {
      splits.add(new Frame.Split(2, id, 0));
    }
    splits.addAll(
        List.of(new Frame.Split(3, 5, 1), new Frame.Split(2, 1, 1), new Frame.Split(2, 0, 1)));
    for (Frame.Split split : splits) {
      int index = traffic.payloads.size();
      traffic.send(
          Side.SERVER, new Frame(Reliability.RELIABLE, index, 0, 0, 0, split, Bits.ofHex("88")));
    }

    List<Item> packets = tshark.packets(TestCaptures.writePcapng(folder, traffic.payloads));

    assertThat(Tshark.values(packets, "_ws.expert.message"))
        .containsExactly(
            "Cut or damaged: a count of 1000001 is over the limit of 1000000",
            "A message of 4097 fragments is over the limit of 4096",
            "Over 256 messages are unfinished, so the oldest is dropped",
            "The fragments of this message disagree on their count",
            "8 bits are left over");
    assertThat(Tshark.values(packets, "dso.helloaccepted")).hasSize(1);
  }

  private Bits batch(String name, int copies) {
    CommandDefinition command =
        PcTraffic.commands(BUILD, Side.SERVER).stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow();
    return PcTraffic.random(BUILD, Side.SERVER, command, copies, random);
  }

  /** It asks for another protocol number, and then says what could be one of our messages. */
  private static List<Payload> otherRakNetGame(int port) {
    return new PcTraffic(40_000, port)
        .add(Side.CLIENT, Offline.toBytes(new Offline.OpenRequest1(11, Bits.of(new byte[500]))))
        .add(Side.SERVER, Offline.toBytes(new Offline.OpenReply1(1, 0, 576)))
        .send(Side.SERVER, Bits.ofHex("88"))
        .payloads;
  }

  private static Payload tcp(int port, Side from, String text) {
    return new Payload(
        1, Protocol.TCP, "192.0.2.7:52000", port, from, Bits.of(text.getBytes(ISO_8859_1)));
  }
}
