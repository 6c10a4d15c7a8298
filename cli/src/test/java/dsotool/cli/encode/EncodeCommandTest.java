package dsotool.cli.encode;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.decode.Capture;
import dsotool.captures.testing.TestCaptures;
import dsotool.cli.Run;
import dsotool.cli.decode.Recordings;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.BuildChoice;
import dsotool.testing.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodeCommandTest {
  @TempDir Path folder;

  @Test
  void everyRecordedVectorIsReadToItsLastBitAndMadeAgain() throws IOException {
    int checked = 0;
    try (Stream<Path> files = Files.list(Vectors.file("dso-flows.jsonl").getParent())) {
      for (String file :
          files
              .map(each -> each.getFileName().toString())
              .filter(name -> name.endsWith(".jsonl"))
              .toList()) {
        List<JsonNode> lines =
            Vectors.lines(file).stream()
                .filter(line -> line.has("hex") && !line.path("build").asText().equals("2018"))
                .toList();
        StringBuilder decoded = new StringBuilder();
        for (JsonNode line : lines) {
          Run run =
              Run.of(
                  "decode",
                  "--hex",
                  line.path("hex").asText(),
                  "--layer",
                  line.path("layer").asText("lobby"),
                  "--bits",
                  bitsOf(line),
                  "--from",
                  line.path("direction").asText().equals("c2s") ? "client" : "server",
                  "--build",
                  line.path("build").asText().equals("other") ? "rel261-219" : "rel261",
                  "--show-secrets",
                  "--json");
          assertThat(run.json().path("complete").asBoolean())
              .as(line.path("name").asText())
              .isTrue();
          decoded.append(run.out());
        }
        assertThat(encoded(decoded.toString()))
            .containsExactlyElementsOf(
                lines.stream()
                    .map(line -> line.path("hex").asText() + "/" + bitsOf(line))
                    .toList());
        checked += lines.size();
      }
    }
    assertThat(checked).isGreaterThan(220);
  }

  @Test
  void aListingOfEitherGameGivesBackEveryMessageWithItsBatchesWhole() throws IOException {
    for (Path capture : List.of(TestCaptures.pc(), TestCaptures.ps2())) {
      List<String> original = new ArrayList<>();
      new Capture(capture, BuildChoice.BY_HELLO, damage -> {})
          .read(message -> original.add(message.bits() + "/" + message.bits().length()));

      assertThat(encoded(Run.of("decode", capture, "--json", "--show-secrets").out()))
          .hasSizeGreaterThan(50)
          .isEqualTo(original);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "851f0001000100ff007fc0ffee80, 105",
    "8b99990180, 33",
    "f30180, 17",
    "8471000000803fffffffff000000000000c07f01000100, 184"
  })
  void bitsThatNoLayoutExplainsSurviveToo(String hex, int bits) throws IOException {
    Run decoded =
        Run.of(
            "decode",
            "--hex",
            hex,
            "--bits",
            bits,
            "--layer",
            "message",
            "--from",
            hex.startsWith("8b") ? "client" : "server",
            "--json");

    assertThat(encoded(decoded.out())).containsExactly(hex + "/" + bits);
  }

  @Test
  void aMessageThatWasCutShortIsRefused() throws IOException {
    encode(
            Run.of(
                    "decode",
                    "--hex",
                    "84710000",
                    "--bits",
                    32,
                    "--layer",
                    "message",
                    "--from",
                    "server",
                    "--json")
                .out())
        .isRefusedWith("decoding failed");
  }

  @Test
  void anEditedFrameIsWrittenAnewAndNotFromItsOldSpelling() throws IOException {
    String hex = "73656c650000000000000014" + HexFormat.of().formatHex("A=1 B=2\0".getBytes(UTF_8));
    String decoded = Run.of("decode", "--hex", hex, "--json").out();

    assertThat(encoded(decoded)).containsExactly(hex + "/160");
    assertThat(encode(decoded.replace("\"B\":\"2\"", "\"B\":\"3\"")).out())
        .contains(HexFormat.of().formatHex("A=1\nB=3\n\0".getBytes(UTF_8)));
  }

  @Test
  void aHandWrittenCommandNeedsOnlyItsNameAndWhatIsNotZero() throws IOException {
    Path saved =
        Files.writeString(
            folder.resolve("notepad.json"),
"""
[
 {"command": "revive", "duration": 25, "actor": "0x10015"},
 {"command": "Respawn", "onSpot": true}
]
"""
                .replace("\n", "\r\n"),
            UTF_16);
    String revive =
        "84%02x00".formatted(ClientBuild.REL261.commands().find("Revive").orElseThrow().id());
    String respawn =
        "8b%02x00".formatted(ClientBuild.REL261.commands().find("Respawn").orElseThrow().id());

    assertThat(Run.of("encode", saved).out().lines())
        .containsExactly(revive + "1900000015000100", respawn + "40");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"command": "Revive", "duraton": 1}          | Revive.duraton: there is no such field here
          {"command": "Revive", "duration": 1.5}       | 1.5 is not a whole number
          {"command": "Move", "speed": 256}            | Move.speed: 256 does not fit in 8 bits
          {"command": "Hit", "damageTypes": [1, "x"]}  | Hit.damageTypes[1]
          {"command": "Kill", "position": [1, 2, 3]}   | named fields
          {"command": "Revive", "commandId": 1}        | has the id
          {"command": "Revvie"}                        | no command is called Revvie
          {"command": "GroupXPChanged"}                | --layouts
          {"duration": 1}                              | names no command
          {"command": "Revive"                         | no JSON
          {"verb": "auth", "tags": {"PASS": "<secret>"}} | --show-secrets
          {"verb": "auth", "tags": {"A=B": "1"}}       | cannot be called
          7                                            | named fields
          """)
  void aMistakeIsNamedWithItsLine(String json, String problem) throws IOException {
    encode("\n" + json).isRefusedWith("line 2", problem);
  }

  @Test
  void aMaskedSessionIdIsNeverEncodedAsItsMask() throws IOException {
    encode(Run.of("decode", TestCaptures.pc(), "--json", "--command", "Hello").out())
        .isRefusedWith("--show-secrets");
  }

  private static int bitsOf(JsonNode line) {
    return line.path("bits").asInt(4 * line.path("hex").asText().length());
  }

  private Run encode(String json) throws IOException {
    return Run.of("encode", Files.writeString(folder.resolve("in.json"), json), "--json");
  }

  private List<String> encoded(String json) throws IOException {
    Run run = encode(json);
    assertThat(run.status()).as(run.err()).isZero();
    return Recordings.lines(run).stream()
        .map(line -> line.path("hex").asText() + "/" + line.path("bits"))
        .toList();
  }
}
