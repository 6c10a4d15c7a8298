package dsotool.cli.serve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.cli.Launched;
import dsotool.cli.Run;
import dsotool.emulator.host.ListenException;
import dsotool.emulator.host.Tier;
import dsotool.emulator.store.Store;
import dsotool.net.PortException;
import dsotool.protocol.Address;
import dsotool.testing.Vectors;
import java.io.IOException;
import java.net.BindException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Ps2ServeTest {
  @TempDir Path scratch;

  @Test
  void botsRaceThroughTiersInTwoProcessesAndNoSecretIsLoggedOrStored() throws IOException {
    Path data = scratch.resolve("data");
    Path capture = scratch.resolve("lobby.jsonl");
    Path config =
        Files.writeString(scratch.resolve("serve.toml"), "news = ['Hello']\npassword-cost = 4\n");
    try (Launched lobby =
            Launched.serve(
                scratch,
                data,
                List.of(Tier.LOBBY),
                "-v",
                "--capture",
                capture,
                "--config",
                config);
        Launched rest =
            Launched.serve(scratch, data, List.of(Tier.DIRECTORY, Tier.BUDDY, Tier.RELAY), "-v")) {
      assertThat(lobby.err()).contains("serve --tier directory,buddy", "only bots can play");
      assertThat(rest.out()).contains("ps2nascar04.ea.com = 127.0.0.1");
      assertThat(rest.err()).contains("PCSX2");
      String relayPorts = rest.out().replaceFirst("(?s).*relay ports: (\\S+).*", "$1");

      JsonNode race =
          Run.of(
                  "bot",
                  "ps2",
                  "--server",
                  rest.address(Tier.DIRECTORY),
                  "--relay-ports",
                  relayPorts,
                  "--data",
                  data,
                  "--json")
              .json()
              .at("/races/0");
      assertThat(race.path("relayed").asBoolean()).isTrue();
      assertThat(race.path("datagrams").asInt()).isGreaterThanOrEqualTo(20);
      Run wrong =
          Run.of(
              "bot", "ps2", "--server", rest.address(Tier.DIRECTORY), "--password", "not-this-one");
      assertThat(wrong.status()).isEqualTo(1);
      assertThat(wrong.err()).contains("another password");
      assertThat(List.of(lobby.stop(), rest.stop())).containsOnly(0);

      List<String> secrets = secretsIn(capture);
      assertThat(secrets).hasSizeGreaterThan(12);
      String stored = new String(Files.readAllBytes(data.resolve(Store.FILE_NAME)), ISO_8859_1);
      assertThat(lobby.err() + lobby.out() + rest.err() + rest.out() + stored)
          .contains("Racer1 races Racer2", "$2a$04$")
          .doesNotContain(secrets)
          .doesNotContain(Files.readString(data.resolve("bot-password")), "not-this-one");
    }
    JsonNode afterRestart = Run.of("demo", "--game", "ps2", "--data", data, "--json").json();
    assertThat(afterRestart.at("/ps2/races/0/hostWins").asInt()).isEqualTo(2);
  }

  @Test
  void decodeShowsAFrameAndMasksItsPassword() {
    String hex =
        HexFormat.of().formatHex(Vectors.bytes("ps2-lobby.jsonl", "tiger-auth-enciphered"));
    JsonNode decoded = Run.of("decode", "--hex", hex, "--json").json();

    assertThat(decoded.path("layer").asText()).isEqualTo("lobby");
    assertThat(decoded.at("/fields/tags/NAME").asText()).isEqualTo("ann");
    assertThat(decoded.at("/fields/tags/PASS").asText()).isEqualTo("<secret>");
    assertThat(decoded.path("complete").asBoolean() && decoded.path("roundTrip").asBoolean())
        .isTrue();
    assertThat(Run.of("decode", "--hex", hex + hex, "--layer", "lobby", "--show-secrets").out())
        .contains("[1]", "~zP<");
    assertThat(Run.of("decode", "--hex", hex.substring(0, 60), "--layer", "lobby").err())
        .contains("end inside a frame");
  }

  @Test
  void aTakenPortIsNamedWithItsFlag() throws IOException {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (ServerSocket tcp = new ServerSocket(0, 1, loopback);
        DatagramSocket udp = new DatagramSocket(0, loopback)) {
      serve("--tier", "lobby", "--lobby-port", tcp.getLocalPort())
          .isRefusedWith("TCP port " + tcp.getLocalPort(), "--lobby-port");
      serve("--tier", "dns", "--dns-port", udp.getLocalPort())
          .isRefusedWith("UDP port " + udp.getLocalPort(), "--dns-port");
      serve("--tier", "relay", "--relay-ports", "0,0," + udp.getLocalPort())
          .isRefusedWith("UDP port " + udp.getLocalPort(), "--relay-ports");
    }
  }

  /** Tests may run as root, so the system's refusal is handed in rather than provoked. */
  @Test
  void aForbiddenPortIsNamedWithItsFlag() {
    PortException refusal = PortException.of(new BindException("Permission denied"));
    assertThat(new ListenException(Tier.DNS, Address.loopback(53), refusal))
        .hasMessageContainingAll("UDP port 53", "rights", "--dns-port");
  }

  @Test
  void badFlagsAreRefusedWithAdvice() {
    serve("--tier", "ps2", "--advertise", "0.0.0.0").isRefusedWith("--bind 0.0.0.0");
    serve("--tier", "dns", "--dns-host", "example.org").isRefusedWith("NAME=ADDR");
    serve("--tier", "dns", "--dns-upstream", "1.2.3").isRefusedWith("--dns-upstream");
    serve("--tier", "relay", "--relay-ports", "1,1,2").isRefusedWith("three different ports");
    serve("--tier", "lobby", "--news", "\u2122").isRefusedWith("Latin-1");
    serve("--tier", "lobby", "--news", "x".repeat(9000)).isRefusedWith("Shorten");
    Run.of("bot", "ps2", "--name", "a.b").isRefusedWith("--name");
  }

  private Run serve(Object... flags) {
    return Run.of(Stream.concat(Stream.of("serve", "--data", scratch), Stream.of(flags)).toArray());
  }

  /** Every secret value that crossed the wire, as it was written there. */
  private static List<String> secretsIn(Path capture) throws IOException {
    List<String> secrets = new ArrayList<>();
    for (String line : Files.readAllLines(capture)) {
      byte[] payload = Vectors.bytes(new ObjectMapper().readTree(line));
      Pattern.compile("(?:PASS|LKEY|SKEY)=\"?([^\n\"]{21,})")
          .matcher(new String(payload, ISO_8859_1))
          .results()
          .forEach(found -> secrets.add(found.group(1)));
    }
    return secrets;
  }
}
