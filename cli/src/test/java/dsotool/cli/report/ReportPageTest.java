package dsotool.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.testing.TestCaptures;
import dsotool.cli.Run;
import dsotool.cli.decode.Recordings;
import dsotool.protocol.Side;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.command.item.PickupInfo;
import dsotool.protocol.pc.command.session.BuiltinChat;
import dsotool.protocol.pc.command.session.InstanceConfig;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Types;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page, in a real browser. */
class ReportPageTest {
  private static final String HOSTILE = "</script><img src=x onerror=alert(1)>\u001b[2J\u202e";

  @TempDir Path folder;

  @Test
  void aFieldMarksItsBitsAndTextStaysText() throws IOException {
    Path capture =
        TestCaptures.plant(
            Recordings.pc(),
            folder,
            Side.SERVER,
            TestCaptures.eachCommand(
                command ->
                    command instanceof PickupInfo
                        ? new PickupInfo(HOSTILE)
                        : command instanceof BuiltinChat ? new BuiltinChat(HOSTILE) : command));

    JsonNode seen = browse(capture, "builtinchat onerror", "text");

    String escaped = "</script><img src=x onerror=alert(1)>\\u001b[2J\\u202e";
    assertThat(seen.path("value").asText()).contains(escaped);
    assertThat(seen.path("overview").asText()).contains(escaped);
    assertThat(seen.path("images").asInt()).isZero();
    assertThat(seen.path("markedBytes").asText()).isEqualTo(Types.STR.encode(HOSTILE).toHex());
    assertThat(seen.path("fieldOfFirstByte").asText()).isEqualTo("id");
    assertThat(seen.path("lanes").asInt()).isGreaterThan(10);
    assertThat(seen.path("inkAtEnd").asInt()).isGreaterThan(seen.path("inkAtStart").asInt());
    for (Run run :
        List.of(
            Run.of("decode", capture),
            Run.of("decode", capture, "--fields"),
            Run.of("report", capture),
            Run.of("find", capture, "--text", "onerror"),
            Run.of("diff", Recordings.pc(), capture))) {
      assertThat(run.out()).contains(escaped).doesNotContain("\u001b", "\u202e");
    }
  }

  @Test
  void aHundredThousandMessagesPutOnlyAScreenfulInTheDocument() throws IOException {
    // Behind the one bit of the first command, every other lies off the byte boundary.
    List<Bits> batches = new ArrayList<>();
    for (int batch = 0; batch < 10_000; batch++) {
      int first = batch * 10;
      batches.add(
          TestCaptures.batchOf(
              IntStream.range(first, first + 10)
                  .mapToObj(n -> n == first ? InstanceConfig.LIVE : new Revive(n))
                  .toArray(Command[]::new)));
    }

    JsonNode seen =
        browse(
            TestCaptures.write(folder, TestCaptures.fromServer(batches, 1000)),
            "duration=99999",
            "duration");

    assertThat(seen.path("listed").asText()).isEqualTo("100,000 of 100,000");
    assertThat(seen.path("rowsInDocument").asInt()).isBetween(10, 60);
    assertThat(seen.path("found").asText()).isEqualTo("1 of 100,000");
    assertThat(seen.path("markedBits").asText().replace(" ", ""))
        .isEqualTo("10011111" + "10000110" + "00000001" + "00000000");
  }

  @Test
  void thePageHoldsNoSecretAndOverwritesNothing() throws IOException {
    Path page = folder.resolve("page.html");
    Path open = folder.resolve("open.html");
    Run.of("report", Recordings.pc(), "--html", page, "--json").json();
    Run.of("report", Recordings.pc(), "--html", open, "--json", "--show-secrets").json();
    String session = Recordings.sessionOf(1).toString().replace("-", "");

    assertThat(unpacked(open)).contains(session);
    assertThat(unpacked(page)).doesNotContain(session);
    Run.of("report", Recordings.pc(), "--html", page).isRefusedWith("already exists");
    Run.of("report", Recordings.pc(), "--html", page.getParent()).isRefusedWith("is a folder");
    assertThat(page).isNotEmptyFile();
  }

  @Test
  void theMeshesOfItsMapsComeWithTheClientsData() throws IOException {
    Path client = folder.resolve("client");
    Path bare = folder.resolve("bare.html");
    Path page = folder.resolve("page.html");
    Run.of("db", "sample", client);
    Run.of("report", Recordings.pc(), "--html", bare, "--json").json();
    Run.of("report", Recordings.pc(), "--html", page, "--json", "--client", client).json();

    assertThat(unpacked(bare)).contains("\"meshes\":{}");
    assertThat(unpacked(page)).contains("\"meshes\":{\"s02_lantern_hub\":[");
  }

  @Test
  void longMessagesEndABlockEarly() throws IOException {
    Bits batch = TestCaptures.batchOf(new PickupInfo("x".repeat(60_000)));
    Path capture =
        TestCaptures.write(folder, TestCaptures.fromServer(Collections.nCopies(20, batch), 1400));
    Path page = folder.resolve("page.html");

    Run.of("report", capture, "--html", page, "--json").json();

    assertThat(Files.readAllLines(page))
        .filteredOn(line -> line.contains("data-kind=\"details\">"))
        .hasSize(2);
  }

  private JsonNode browse(Path capture, String search, String field) throws IOException {
    return PageJudge.run("report-page.cjs", capture, folder, search, field);
  }

  private static String unpacked(Path page) throws IOException {
    StringBuilder text = new StringBuilder();
    for (Matcher block =
            Pattern.compile("data-kind=\"\\w+\">([^<]+)<").matcher(Files.readString(page));
        block.find(); ) {
      try (InputStream in =
          new GZIPInputStream(
              new ByteArrayInputStream(Base64.getDecoder().decode(block.group(1))))) {
        text.append(new String(in.readAllBytes(), UTF_8));
      }
    }
    return text.toString();
  }
}
