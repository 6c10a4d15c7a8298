package dsotool.captures.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.captures.testing.Decoded;
import dsotool.captures.testing.TestCaptures;
import dsotool.captures.traffic.Captured;
import dsotool.protocol.Side;
import dsotool.testing.Judges;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Wireshark's tools write these files, or else vouch for them. */
class PcapFormsTest extends InputForms {
  private static final String ETHERNET = "020000000001020000000002";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-4 192.0.2.7,198.51.100.1 -F pcap",
        "-4 192.0.2.7,198.51.100.1 -F nsecpcap",
        "-6 2001:db8::7,2001:db8::1 -F pcapng"
      })
  void headersThatWiresharkMadeUp(String options) throws IOException {
    // The server's port is the higher one, so only the bytes can tell who is who.
    assertSame(
        text2pcap(
            "-D -u 40000,50000 " + options,
            login.stream()
                .map(
                    each -> (each.from() == Side.CLIENT ? "I " : "O ") + dump(each.bytes().toHex()))
                .toList()));
  }

  @ParameterizedTest
  @CsvSource({
    "0,02000000",
    "1," + ETHERNET + "0800",
    "1," + ETHERNET + "88a80005810000070800",
    "101,''",
    "113,00000304000600000000000000000800",
    "276,0800000000000001030400060000000000000000"
  })
  void linkTypes(int linkType, String header) throws IOException {
    Path file =
        text2pcap(
            "-F pcap -l " + linkType,
            login.stream().map(each -> dump(header + ipv4(each, 0, udp(each)))).toList());

    assertThat(tshark(file, "raknet").lines()).hasSize(login.size());
    assertSame(file);
  }

  @Test
  void anyOtherLinkTypeIsNamed() throws IOException {
    for (String format : List.of("pcap", "pcapng")) {
      assertRefused(
          text2pcap("-l 105 -F " + format, List.of(dump("00".repeat(40)))), "link type 105");
    }
  }

  @Test
  void ipFragmentsInReverseOrder() throws IOException {
    List<String> packets = new ArrayList<>();
    for (Payload each : login) {
      String body = udp(each);
      packets.add(dump(ipv4(each, 1, body.substring(16))));
      packets.add(dump(ipv4(each, 0x2000, body.substring(0, 16))));
    }
    Path file = text2pcap("-l 101", packets);

    assertThat(tshark(file, "raknet").lines()).hasSize(login.size());
    assertSame(file);
  }

  @Test
  void aKnownRouteChangesNothingAboutItsPackets() throws IOException {
    // Each client has said who it is before its later packets come, in all their forms.
    Random random = new Random(1);
    String opening = login.get(0).bytes().toHex();
    int[] ports = random.ints(50_000, 60_000).distinct().limit(400).toArray();
    List<String> packets = new ArrayList<>();
    for (int i = 0; i < 4000; i++) {
      int client = i < 400 ? i : random.nextInt(400);
      String host = "c00002%02x".formatted(client % 3);
      String port = "%04x".formatted(ports[client]);
      String route =
          i < 400 || random.nextBoolean()
              ? host + "c6336401%s" + port + "088e"
              : "c6336401" + host + "%s088e" + port;
      String data = i < 400 ? opening : "%08x".formatted(i);
      String udp = "%04x0000".formatted(8 + data.length() / 2) + data;
      int length = 24 + udp.length() / 2;
      String plain = route.formatted("") + udp;
      packets.add(
          dump(
              switch (i < 400 ? 0 : random.nextInt(10)) {
                case 1 -> "4500%04x0000000040110000".formatted(length) + plain + "0000";
                case 2 -> "4500%04x0000000040110000".formatted(length + 2) + plain + "ffff";
                case 3 ->
                    "4600%04x0000000040110000".formatted(length + 4)
                        + route.formatted("01010100")
                        + udp;
                case 4 -> "4500%04x0000000040010000".formatted(length) + plain;
                case 5 -> "4500%04x%04x200040110000".formatted(length, i) + plain;
                default -> "4500%04x0000400040110000".formatted(length) + plain;
              }));
    }
    Path file = text2pcap("-F pcap -l 101", packets);

    List<String> ours = new ArrayList<>();
    CaptureReader.read(
        file,
        next -> {
          Payload each = next.payload();
          String client = each.connection().split(">", 2)[0].replace(':', '\t');
          String server = "198.51.100.1\t" + each.serverPort();
          String way = each.from() == Side.CLIENT ? client + "\t" + server : server + "\t" + client;
          ours.add(next.frame() + "\t" + way + "\t" + each.bytes().toHex());
        },
        unfinishedFragments -> {});

    List<String> command =
        new ArrayList<>(
            List.of(
                Judges.program("tshark"), "-nr", file.toString(), "-Yudp && !icmp", "-Tfields"));
    Stream.of("frame.number", "ip.src", "udp.srcport", "ip.dst", "udp.dstport", "udp.payload")
        .forEach(field -> command.add("-e" + field));
    // tshark's payload goes on past the UDP length, where a socket's stops.
    String theirs = Judges.run(command.toArray(String[]::new)).replace("ffff\n", "\n");
    assertThat(ours).hasSizeGreaterThan(3000).isEqualTo(theirs.lines().toList());
  }

  @Test
  void severalInterfacesWithOtherTrafficOnOne() throws IOException {
    Path other =
        text2pcap(
            "-F nsecpcap -u 5353,53", List.of(dump("12340100000100000000000001610000010001")));
    Path merged = folder.resolve("merged");
    Judges.run(
        Judges.program("mergecap"),
        "-F",
        "pcapng",
        "-w",
        merged.toString(),
        other.toString(),
        rawPcap().toString());

    assertThat(messages(merged)).isEqualTo(expected());
    assertThat(Decoded.of(merged).totals().unrelated()).isOne();
    assertThat(Decoded.of(other).totals().connections()).isZero();
  }

  @Test
  void timesAgreeWithWiresharksInEachUnit() throws IOException {
    for (String format : List.of("pcap", "nsecpcap", "pcapng")) {
      Path file = folder.resolve(format);
      Judges.run(
          Judges.program("editcap"),
          "-F",
          format,
          "-t",
          "0.25",
          rawPcap().toString(),
          file.toString());
      String seconds =
          Judges.run(
                  Judges.program("tshark"),
                  "-r",
                  file.toString(),
                  "-c1",
                  "-Tfields",
                  "-eframe.time_epoch")
              .strip();

      assertThat(TestCaptures.read(file).get(0).timeMicros())
          .isEqualTo(new BigDecimal(seconds).movePointRight(6).longValue());
    }
  }

  @Test
  void aBigEndianPcap() throws IOException {
    StringBuilder hex = new StringBuilder("a1b2c3d4000200040000000000000000" + "0000ffff00000065");
    for (Payload each : login) {
      String packet = ipv4(each, 0, udp(each));
      hex.append("%08x%08x%08x%08x".formatted(1, 0, packet.length() / 2, packet.length() / 2))
          .append(packet);
    }
    Path file = Files.write(folder.resolve("big"), HexFormat.of().parseHex(hex));

    assertThat(tshark(file, "raknet").lines()).hasSize(login.size());
    assertSame(file);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pcap", "pcapng"})
  void readingGoesOnBehindADamagedRecord(String format) throws IOException {
    Path file = folder.resolve("damaged");
    Judges.run(Judges.program("editcap"), "-F", format, rawPcap().toString(), file.toString());
    byte[] bytes = Files.readAllBytes(file);
    // This packet is the first ACK. These bytes hold its record's length, in either format.
    int ack = new String(bytes, ISO_8859_1).indexOf("\u00c0\0\1\1\0\0\0");
    Arrays.fill(bytes, ack - (format.equals("pcap") ? 36 : 52), ack, (byte) 0xEE);
    Files.write(file, bytes);

    assertThat(damageIn(file)).containsPattern("byte \\d+: a record is damaged");
    assertThat(messages(file)).isEqualTo(expected());
  }

  @Test
  void aStartInMidConnection() throws IOException {
    Path file = folder.resolve("late");
    Judges.run(
        Judges.program("editcap"),
        "-r",
        rawPcap().toString(),
        file.toString(),
        "12-" + login.size());
    assertThat(expected()).endsWith(messages(file).toArray(String[]::new));
    assertThat(Decoded.of(file).outline())
        .anyMatch(line -> line.contains("SwitchMap"))
        .noneMatch(line -> line.contains("ConnectionRequest"));
  }

  @Test
  void tsharkReadsOurPcapngAndSoDoWe() throws IOException {
    Path file = TestCaptures.writePcapng(folder, login);

    assertThat(tshark(file, "raknet && ip.checksum.status == 1").lines()).hasSize(login.size());
    assertSame(file);
  }

  @Test
  void tcpThatIsOutOfOrderAndResent() throws IOException {
    List<Payload> halved = new ArrayList<>();
    for (Payload each : TestCaptures.read(TestCaptures.ps2())) {
      byte[] bytes = each.bytes().toByteArray();
      if (each.protocol() == Protocol.TCP) {
        halved.add(TestCaptures.withBytes(each, Arrays.copyOf(bytes, 7)));
        halved.add(TestCaptures.withBytes(each, Arrays.copyOfRange(bytes, 7, bytes.length)));
      }
    }
    Path whole = TestCaptures.writePcapng(folder, halved);
    assertThat(tshark(whole, "tcp.checksum.status != 1 || tcp.analysis.flags")).isEmpty();

    Path shuffled = folder.resolve("shuffled");
    List<String> merge =
        new ArrayList<>(List.of(Judges.program("mergecap"), "-a", "-w", shuffled.toString()));
    for (String range : List.of("1-2", "4", "3-20", "10-100000")) {
      merge.add(folder.resolve(range).toString());
      Judges.run(
          Judges.program("editcap"),
          "-r",
          whole.toString(),
          folder.resolve(range).toString(),
          range);
    }
    Judges.run(merge.toArray(String[]::new));

    assertThat(messages(shuffled)).hasSizeGreaterThan(40).isEqualTo(messages(TestCaptures.ps2()));
  }

  @Test
  void anExchangeThatTheCaptureMissedLeavesTheRestInOrderOfTime() throws IOException {
    Path whole = TestCaptures.writePcapng(folder, TestCaptures.read(TestCaptures.ps2()));
    List<Captured> all = Decoded.of(whole).messages();
    List<Captured> missed =
        all.stream().filter(each -> each.read().parts().get(0).name().equals("skey")).toList();
    List<String> edit =
        new ArrayList<>(
            List.of(
                Judges.program("editcap"), whole.toString(), folder.resolve("holed").toString()));
    missed.forEach(each -> edit.add(String.valueOf(each.frame())));
    Judges.run(edit.toArray(String[]::new));

    Decoded holed = Decoded.of(folder.resolve("holed"));
    assertThat(holed.damage()).isNotEmpty().hasSameSizeAs(missed);
    assertThat(holed.messages())
        .hasSameSizeAs(
            all.stream()
                .filter(each -> missed.stream().noneMatch(gone -> gone.frame() == each.frame()))
                .toList())
        .map(Captured::timeMicros)
        .isSorted();
  }

  @Test
  void aSnapLengthIsNamedOnceInPlaceOfItsHoles() throws IOException {
    Path cut = folder.resolve("cut");
    Judges.run(
        Judges.program("editcap"),
        "-s",
        "128",
        TestCaptures.writePcapng(folder, TestCaptures.read(TestCaptures.pc())).toString(),
        cut.toString());

    Decoded decoded = Decoded.of(cut);
    assertThat(decoded.damage()).singleElement().asString().contains("snap length", "128");
    assertThat(decoded.gaps()).isEmpty();
  }

  @Test
  void packetsThatCannotBeParsedAreNamed() throws IOException {
    Path file = text2pcap("-l 1", List.of(dump("ab".repeat(60)), dump("cd".repeat(60))));
    assertRefused(file, "2 packets");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-x", "-xV", "-xP"})
  void wiresharksTextExport(String options) throws IOException {
    Path pcap =
        text2pcap(
            "-l 1",
            login.stream()
                .map(each -> dump(ETHERNET + "0800" + ipv4(each, 0, udp(each))))
                .toList());
    String text = Judges.run(Judges.program("tshark"), "-nr", pcap.toString(), options);
    assertSame(Files.writeString(folder.resolve("export.txt"), text));
    assertSame(Files.writeString(folder.resolve("export.txt"), text.replace("\n", "\r\n")));
  }

  @Test
  void aTextExportWithoutBytesSaysWhatToTick() throws IOException {
    assertRefused(
        Files.writeString(
            folder.resolve("export.txt"),
            Judges.run(Judges.program("tshark"), "-Vnr", rawPcap().toString())),
        "bytes");
  }

  private Path rawPcap() throws IOException {
    return text2pcap(
        "-F nsecpcap -l 101", login.stream().map(each -> dump(ipv4(each, 0, udp(each)))).toList());
  }

  private Path text2pcap(String options, List<String> packets) throws IOException {
    Path dump = Files.write(Files.createTempFile(folder, "dump", ""), packets);
    Path file = Files.createTempFile(folder, "pcap", "");
    Judges.run(
        Stream.of(
                Stream.of(Judges.program("text2pcap")),
                Stream.of(options.split(" ")),
                Stream.of(dump.toString(), file.toString()))
            .flatMap(words -> words)
            .toArray(String[]::new));
    return file;
  }

  private static String tshark(Path file, String filter) {
    return Judges.run(
        Judges.program("tshark"),
        "-n",
        "-oip.check_checksum:" + filter.contains("checksum"),
        "-otcp.check_checksum:true",
        "-r",
        file.toString(),
        "-Y",
        filter);
  }

  private static String dump(String hex) {
    return "000000" + hex.replaceAll("..", " $0");
  }

  private static String udp(Payload payload) {
    return (payload.from() == Side.CLIENT ? "ce16088e" : "088ece16")
        + "%04x0000".formatted(8 + payload.bytes().byteCount())
        + payload.bytes().toHex();
  }

  private static String ipv4(Payload payload, int fragment, String body) {
    String hosts = payload.from() == Side.CLIENT ? "c0000207c6336401" : "c6336401c0000207";
    return "4500%04x%04x%04x40110000"
            .formatted(20 + body.length() / 2, payload.bytes().hashCode() & 0xFFFF, fragment)
        + hosts
        + body;
  }
}
