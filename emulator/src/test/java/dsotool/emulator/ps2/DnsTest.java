package dsotool.emulator.ps2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.emulator.host.Tier;
import dsotool.emulator.ps2.dns.DnsSettings;
import dsotool.emulator.testing.ps2.Ps2TestServer;
import dsotool.emulator.testing.ps2.TestSocket;
import dsotool.net.UdpPort;
import dsotool.protocol.Address;
import dsotool.testing.Judges;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DnsTest {
  private static final int A = 1;
  private static final int AAAA = 28;
  private static final Address UPSTREAM = Address.loopback(5353);

  @TempDir Path data;

  @Test
  void wiresharkReadsTheAnswersAsTheyAreMeant() throws IOException {
    try (Ps2TestServer ps2 =
        serve(
            new DnsSettings(Map.of("Gate.Example.", Ps2TestServer.ip("10.1.2.3")), null, false))) {
      TestSocket console = asker(ps2, "192.168.1.5");
      console.send(query("PS2nascar04.EA.com", A));
      console.send(query("ps2nascar04.ea.com", AAAA));
      console.send(query("gate.example", A));
      console.send(query("example.org", A));

      assertThat(judge(console.received))
          .containsExactly(
              "0x1234,1,0,PS2nascar04.EA.com,198.51.100.1,",
              "0x1234,1,0,ps2nascar04.ea.com,,",
              "0x1234,1,0,gate.example,10.1.2.3,",
              "0x1234,1,5,example.org,,");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void onlyNeighboursAreForwardedWhateverTheFlags(boolean answersPublic) {
    try (Ps2TestServer ps2 = serve(new DnsSettings(Map.of(), UPSTREAM, answersPublic))) {
      List<byte[]> forwarded = new ArrayList<>();
      UdpPort upstream = ps2.network.bindUdp(UPSTREAM, Set.of());
      upstream.listen(
          (route, query) -> {
            forwarded.add(query);
            upstream.accept(route, new byte[] {0x66, 0x66, 1});
            upstream.accept(route, new byte[] {0x12, 0x34, 2});
          });
      TestSocket neighbour = asker(ps2, "10.0.0.5");
      neighbour.send(query("example.org", A));
      TestSocket stranger = asker(ps2, "203.0.113.5");
      stranger.send(query(DnsSettings.GAME_NAME, A));
      stranger.send(query("example.net", A));

      assertThat(forwarded).containsExactly(query("example.org", A));
      assertThat(neighbour.received).containsExactly(new byte[] {0x12, 0x34, 2});
      assertThat(codes(stranger)).isEqualTo(answersPublic ? List.of(0, 5) : List.of());

      upstream.close();
      TestSocket patient = asker(ps2, "10.0.0.6");
      patient.send(query("example.org", A));
      ps2.pass(4);
      assertThat(codes(patient)).containsExactly(2);
    }
  }

  @Test
  void garbageAndFloodsCostOnlyTheirSender() {
    try (Ps2TestServer ps2 = serve(DnsSettings.DEFAULT)) {
      Random random = new Random(1);
      for (int n = 0; n < 2000; n++) {
        byte[] damaged = query(DnsSettings.GAME_NAME, A);
        damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
        asker(ps2, "10.0." + n / 250 + "." + n % 250)
            .send(n % 2 == 0 ? damaged : Arrays.copyOf(damaged, random.nextInt(40)));
      }
      TestSocket flooder = asker(ps2, "10.9.9.9");
      IntStream.range(0, 200).forEach(n -> flooder.send(query(DnsSettings.GAME_NAME, A)));
      TestSocket console = asker(ps2, "10.9.9.8");
      console.send(query(DnsSettings.GAME_NAME, A));

      assertThat(flooder.received)
          .as("a burst of 40, and 20 in the second that it takes")
          .hasSizeBetween(55, 60);
      assertThat(codes(console)).containsExactly(0);
    }
  }

  private Ps2TestServer serve(DnsSettings settings) {
    return new Ps2TestServer(data, Ps2TestServer.QUICK.with(settings), List.of(Tier.DNS));
  }

  private static TestSocket asker(Ps2TestServer ps2, String ip) {
    return new TestSocket(ps2, ip, ps2.address(Tier.DNS).port());
  }

  private static List<Integer> codes(TestSocket asker) {
    return asker.received.stream().map(response -> response[3] & 0xF).toList();
  }

  private static byte[] query(String name, int type) {
    ByteBuffer query =
        ByteBuffer.allocate(18 + name.length())
            .put(HexFormat.of().parseHex("123401000001000000000000"));
    for (String label : name.split("\\.", -1)) {
      query.put((byte) label.length()).put(label.getBytes(ISO_8859_1));
    }
    return query.put((byte) 0).putShort((short) type).putShort((short) 1).array();
  }

  /** The last column is tshark's mark for a malformed packet. */
  private List<String> judge(List<byte[]> responses) throws IOException {
    Path dump = data.resolve("dns.txt");
    String capture = data.resolve("dns.pcap").toString();
    Files.write(
        dump,
        responses.stream()
            .map(each -> "0000 " + HexFormat.ofDelimiter(" ").formatHex(each))
            .toList());
    Judges.run(Judges.program("text2pcap"), "-u", "53,40000", dump.toString(), capture);
    List<String> command =
        new ArrayList<>(
            List.of(Judges.program("tshark"), "-n", "-r", capture, "-Tfields", "-Eseparator=,"));
    Stream.of(
            "dns.id",
            "dns.flags.response",
            "dns.flags.rcode",
            "dns.qry.name",
            "dns.a",
            "_ws.malformed")
        .forEach(field -> command.add("-e" + field));
    return Judges.run(command.toArray(String[]::new)).replace("True", "1").lines().toList();
  }
}
