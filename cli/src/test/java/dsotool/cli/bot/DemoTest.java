package dsotool.cli.bot;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.cli.Launched;
import dsotool.cli.Run;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Tier;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Packet;
import dsotool.protocol.wire.Bits;
import dsotool.testing.Judges;
import dsotool.testing.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One real run of the demo, judged by tshark and by a second start on its store. */
class DemoTest {
  @TempDir static Path scratch;
  private static Path capture;
  private static Run demo;

  @BeforeAll
  static void play() {
    capture = scratch.resolve("demo.jsonl");
    demo = Run.of("demo", "--game", "pc", "--data", scratch, "--capture", capture);
  }

  @Test
  void theBotsGoThroughTheWholeGame() {
    assertThat(demo.status()).as(demo.err()).isZero();
    for (String bot : List.of("Bot1 ", "Bot2 ")) {
      assertThat(demo.out())
          .contains(
              Stream.of(
                      "is created",
                      "enters",
                      "walks",
                      "meets",
                      "is hit",
                      "applies the effect",
                      "kills",
                      "reaches level 2",
                      "loots",
                      "equips",
                      "mounts",
                      "changes map")
                  .map(deed -> bot + deed)
                  .toList());
    }
  }

  @Test
  void afterARestartABotFindsItsCharacterAndActionBar() {
    try (Launched server = Launched.serve(scratch, scratch, Tier.of(Game.PC))) {
      JsonNode bot =
          Run.of("bot", "pc", "--server", server.address(Tier.LOGIN), "--json")
              .json()
              .path("bots")
              .get(0);
      assertThat(bot.path("created").asBoolean()).isFalse();
      assertThat(bot.path("foundOwnBar").asBoolean()).isTrue();
      assertThat(bot.path("map").asText()).isEqualTo(PcTestServer.HUB);
    }
  }

  @Test
  void theCaptureIsPrivateAndIsNeverOverwritten() throws IOException {
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(capture)))
        .isEqualTo("rw-------");
    Run.of("demo", "--capture", capture).isRefusedWith("already exists");
  }

  @Test
  void tsharkReadsTheBitLengthsThatWeMeant() throws IOException {
    StringBuilder dump = new StringBuilder();
    List<String> meant = new ArrayList<>();
    List<JsonNode> lines =
        new ObjectMapper()
            .readerFor(JsonNode.class)
            .<JsonNode>readValues(capture.toFile())
            .readAll();
    for (JsonNode line : lines) {
      byte[] payload = Vectors.bytes(line);
      // tshark stops at the 0x09 of stock RakNet too, but has given that frame's length by then.
      meant.add(
          Packet.layoutFor(payload[0]).decode(Bits.of(payload)) instanceof Datagram datagram
              ? datagram.frames().stream()
                  .map(frame -> String.valueOf(frame.payload().length()))
                  .collect(Collectors.joining(","))
              : "");
      dump.append(line.path("from_server").asBoolean() ? "I" : "O")
          .append(" 0000 ")
          .append(HexFormat.ofDelimiter(" ").formatHex(payload))
          .append('\n');
    }
    Path pcap = scratch.resolve("demo.pcapng");
    Judges.run(
        Judges.program("text2pcap"),
        "-D",
        "-u",
        "2190,50000",
        Files.writeString(scratch.resolve("dump.txt"), dump).toString(),
        pcap.toString());
    List<String> read =
        Judges.run(
                Judges.program("tshark"),
                "-r",
                pcap.toString(),
                "-d",
                "udp.port==2190,raknet",
                "-T",
                "fields",
                "-e",
                "raknet.payload.length")
            .lines()
            .toList();

    assertThat(read).hasSizeGreaterThan(1000).isEqualTo(meant);
    // The hello, the selection screen's map, the empty handoff, a clock and a Move, as measured
    // live.
    assertThat(read.stream().flatMap(each -> Arrays.stream(each.split(",", -1))).distinct())
        .contains("793", "241", "41", "208", "144");
  }
}
