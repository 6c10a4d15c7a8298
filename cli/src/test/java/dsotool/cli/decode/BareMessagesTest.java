package dsotool.cli.decode;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.testing.TestCaptures;
import dsotool.cli.Run;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.combat.ActorStatsUpdate;
import dsotool.protocol.wire.Bits;
import dsotool.testing.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BareMessagesTest {
  private static final Bits STATS =
      TestCaptures.batchOf(ClientBuild.NEWEST, new ActorStatsUpdate(100, 2, 3));

  /** MapLoaded, with reliable and ordering index 9. */
  private static final String DATAGRAM = "84000000600008090000090000008d";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dso-flows",
        "dso-ground-combat",
        "dso-quests-social",
        "dso-retail",
        "dso-world",
        "ps2-lobby"
      })
  void everyRecordedVectorIsListedUnderItsLineNumber(String name) throws IOException {
    List<JsonNode> lines = Vectors.lines(name + ".jsonl");
    List<Integer> wanted = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      JsonNode line = lines.get(i);
      if (line.has("hex")
          && !line.path("build").asText().equals("2018")
          && !line.at("/expect/kind").asText().endsWith("ack")
          && !line.path("name").asText().endsWith("-fragment")) {
        wanted.add(i + 1);
      }
    }

    Run run = Run.of("decode", Vectors.file(name + ".jsonl"), "--json");

    assertThat(Recordings.lines(run).stream().map(each -> each.path("frame").asInt()).distinct())
        .isEqualTo(wanted);
    assertThat(run.err().lines()).hasSizeLessThan(2);
  }

  @Test
  void linesAreNeitherFoldedNorReordered() throws IOException {
    String line = "{'layer':'datagram','direction':'c2s','hex':'" + DATAGRAM + "'}";

    assertThat(outline(decode(line, "", line, line.replace("09", "02"))))
        .containsExactly(
            "1 client 9 MapLoaded true", "3 client 9 MapLoaded true", "4 client 2 MapLoaded true");
  }

  @Test
  void aLinePicksItsBuildUnlessTheUserDoes() throws IOException {
    Path file =
        write(
            Stream.of("other", "seed", "2018", "rel261-219", "2018")
                .map(
                    build ->
                        "{'direction':'s2c','build':'%s','hex':'%s','bits':%d}"
                            .formatted(build, STATS.toHex(), STATS.length()))
                .toArray(String[]::new));

    Run run = Run.of("decode", file, "--json");

    assertThat(outline(run))
        .containsExactly(
            "1 server null ActorStatsUpdate true",
            "2 server null ActorStatsUpdate false",
            "4 server null ActorStatsUpdate true");
    assertThat(run.err().lines()).singleElement().asString().contains("line 3", "2018");
    assertThat(outline(Run.of("decode", file, "--json", "--build", "rel261-219")))
        .hasSize(5)
        .allMatch(each -> each.endsWith("true"));
  }

  @Test
  void whatALineDoesNotSayIsWhateverReadsWhole() throws IOException {
    Run run =
        decode(
            "{'hex':'" + STATS.toHex() + "'}",
            "{'hex':'847000000000'}",
            "{'hex':'" + DATAGRAM + "'}",
            "{'hex':'7e706e67000000000000000d00','from':'server'}");

    assertThat(outline(run))
        .containsExactly(
            "1 server null ActorStatsUpdate true",
            "2 server null SwitchMap true",
            "3 client 9 MapLoaded true",
            "4 server 0 ~png true");
  }

  @Test
  void aBadLineIsNamedAndTheRestIsRead() throws IOException {
    Run run =
        decode(
            "{'hex':'8d','bits':9}",
            "{'hex':'8d','direction':'up'}",
            "{'hex':'8d','layer':'datagram'}",
            "{'hex':'8d','layer':'lobby'}",
            "{'hex':''}",
            "{'hex':'8d'}");

    assertThat(outline(run)).containsExactly("6 client null MapLoaded true");
    assertThat(run.err())
        .contains(
            "line 1: its \"bits\"",
            "line 2: its \"direction\"",
            "line 3: ",
            "line 4: ",
            "line 5: ");
  }

  @Test
  void theyAreNoTrafficToConvert() throws IOException {
    Run.of("convert", write("{'hex':'8d'}"), folder.resolve("out.pcapng"))
        .isRefusedWith("bare messages");
  }

  private Run decode(String... lines) throws IOException {
    return Run.of("decode", write(lines), "--json");
  }

  private Path write(String... lines) throws IOException {
    return Files.writeString(
        folder.resolve("bare.jsonl"), String.join("\n", lines).replace('\'', '"'));
  }

  private static List<String> outline(Run run) throws IOException {
    return Recordings.lines(run).stream()
        .map(
            each ->
                Stream.of("frame", "from", "index", "name", "complete")
                    .map(key -> each.path(key).asText())
                    .collect(Collectors.joining(" ")))
        .toList();
  }
}
