package dsotool.cli.decode;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.Payload;
import dsotool.captures.testing.TestCaptures;
import dsotool.captures.view.Filter;
import dsotool.captures.view.LineFormat;
import dsotool.cli.Run;
import dsotool.protocol.Side;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.actor.ActorsEnterVicinity;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.message.BuildChoice;
import dsotool.protocol.pc.message.Hello;
import dsotool.protocol.pc.message.SessionId;
import dsotool.protocol.raknet.packet.Control;
import dsotool.protocol.wire.Bits;
import dsotool.testing.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DecodeFileTest {
  @TempDir Path folder;

  @Test
  void bothDemosAreReadToTheLastBit() throws IOException {
    for (Path demo : List.of(Recordings.pc(), Recordings.ps2())) {
      assertThat(decode(demo))
          .hasSizeGreaterThan(40)
          .allMatch(line -> line.path("complete").asBoolean());
    }
  }

  @Test
  void anUnknownCommandIsNamedAndKeepsTheRestOfItsBatch() throws IOException {
    Bits batch =
        TestCaptures.batchOf(
            new Revive(1), new UnknownCommand(0x003A, Bits.ofHex("01000100ff6d00")));

    List<JsonNode> lines =
        decode(TestCaptures.write(folder, TestCaptures.fromServer(List.of(batch), 1000)));

    assertThat(lines)
        .map(line -> line.path("name").asText() + " " + line.path("complete"))
        .containsExactly("Revive true", "NewDestroyable false");
    assertThat(lines.get(1).at("/fields/undecoded").asText()).isEqualTo("01000100ff6d00");
  }

  @Test
  void theHelloPicksTheBuildUnlessOneIsNamed() throws IOException {
    Path later =
        TestCaptures.plant(
            Recordings.pc(),
            folder,
            Side.CLIENT,
            message ->
                message instanceof Hello
                    ? Hello.of(1, new SessionId(new UUID(1, 1)), 1, false, "release261_222")
                    : message);

    assertThat(decode(later, "--command", "ActorStatsUpdate"))
        .isNotEmpty()
        .allMatch(line -> line.path("fields").has("resource3"));
    assertThat(decode(later, "--build", "rel261"))
        .allMatch(line -> line.path("complete").asBoolean());
  }

  @Test
  void filtersNarrowTheList() throws IOException {
    List<JsonNode> hits =
        decode(
            Recordings.pc(), "--command", "hitcommand", "--connection", "map", "--from", "server");
    assertThat(hits).isNotEmpty().allMatch(line -> line.path("name").asText().equals("Hit"));

    long victim = hits.get(0).path("actor").asLong();
    assertThat(decode(Recordings.pc(), "--actor", "0x" + Long.toHexString(victim)))
        .contains(hits.get(0))
        .allMatch(line -> line.path("fields").toString().contains(String.valueOf(victim)));
    long start = decode(Recordings.pc()).get(0).path("time").asLong();
    assertThat(decode(Recordings.pc(), "--since", "2", "--until", "3"))
        .isNotEmpty()
        .allMatch(line -> Math.abs(line.path("time").asLong() - start - 2_500_000) <= 501_000);
    assertThat(Run.of("decode", Recordings.pc(), "--connection", "999").status()).isEqualTo(1);
  }

  @Test
  void aDatabaseNamesWireIndexes() throws IOException {
    Run.of("db", "sample", folder.resolve("sample"));
    JsonNode cast =
        decode(
                Recordings.pc(),
                "--command",
                "TargetSkill",
                "--client",
                folder.resolve("sample").toString())
            .get(0);
    JsonNode row =
        Run.of(
                "db",
                "lookup",
                "skill",
                cast.at("/fields/skill"),
                "--client",
                folder.resolve("sample"),
                "--json")
            .json();

    assertThat(cast.at("/fields/skillName").asText())
        .isNotEmpty()
        .isEqualTo(row.path("id").asText());
  }

  @Test
  void secretsAreMaskedUnlessAskedFor() {
    String session = Recordings.sessionOf(1).toString().replace("-", "");

    for (String view : List.of("--game-only", "--fields", "--json")) {
      assertThat(Run.of("decode", Recordings.pc(), "--command", "Hello", view).out())
          .contains("<secret>")
          .doesNotContain(session);
      assertThat(
              Run.of("decode", Recordings.pc(), "--command", "Hello", view, "--show-secrets").out())
          .contains(session);
    }
    assertThat(Run.of("decode", Recordings.ps2(), "--command", "auth").out())
        .contains("PASS=<secret>", "LKEY=<secret>");
  }

  @Test
  void theListingSaysTheSameWithoutFieldTreesAsWithThem() throws IOException {
    List<Bits> messages = new ArrayList<>();
    Random random = new Random(1);
    for (JsonNode line : Vectors.lines("dso-world.jsonl")) {
      byte[] bytes = Vectors.bytes(line);
      messages.add(Bits.of(bytes, line.path("bits").asInt(bytes.length * 8)));
      bytes[1 + random.nextInt(bytes.length - 1)] ^= 0x10;
      messages.add(Bits.of(bytes, line.path("bits").asInt(bytes.length * 8)));
    }
    messages.add(TestCaptures.batchOf());
    messages.add(Control.LAYOUT.encode(new Control.Pong(-1, Long.MAX_VALUE)));
    Path recorded = TestCaptures.write(folder, TestCaptures.fromServer(messages, 1000));
    Run.of("db", "sample", folder.resolve("sample"));

    for (Path file : List.of(Recordings.pc(), Recordings.ps2(), recorded)) {
      Run listed = Run.of("decode", file, "--client", folder.resolve("sample"));
      Run withTrees = Run.of("decode", file, "--client", folder.resolve("sample"), "--fields");

      assertThat(listed.out().lines().skip(1))
          .hasSizeGreaterThan(40)
          .containsExactlyElementsOf(
              withTrees
                  .out()
                  .lines()
                  .filter(line -> line.matches(" *\\d+ +[\\d.]+  #\\d.*"))
                  .toList());
    }
  }

  @Test
  void aDamagedMessageThatIsFilteredOutLeavesNothingInTheNextLine() throws IOException {
    Bits whole = TestCaptures.batchOf(new ActorsEnterVicinity(List.of(7, 8)));
    Bits cut = Bits.of(whole.toByteArray(), whole.length() - 50);
    Bits move = TestCaptures.batchOf(new Move(1, 2, 3, 4, 5, 6, 7, 8));
    Path file = TestCaptures.write(folder, TestCaptures.fromServer(List.of(cut, move), 1000));

    assertThat(Run.of("decode", file, "--command", "Move").out().lines().skip(1))
        .singleElement()
        .asString()
        .contains("  Move x=1 y=2 z=3 speed=4");
  }

  @Test
  void damageIsNotedAndAFileWithNeitherGameIsRefused() throws IOException {
    String sound = Files.readString(Recordings.pc());
    String stranger =
        "{\"from_server\":false,\"conn\":\"x\",\"server_port\":53,\"hex\":\"0000\"}\n";
    List<Path> files =
        List.of(
            Recordings.pc(),
            Recordings.ps2(),
            Files.writeString(
                folder.resolve("damaged"), sound + "{\"hex\":1}\n".repeat(30) + stranger),
            Files.writeString(folder.resolve("unrelated"), stranger),
            Files.writeString(folder.resolve("empty"), ""),
            folder.resolve("missing"),
            folder);

    List<Run> plain = files.stream().map(file -> Run.of("decode", file)).toList();

    assertThat(plain).map(Run::status).containsExactly(0, 0, 0, 2, 2, 2, 2);
    assertThat(plain.get(2).err()).contains("are left out", "of neither game");
  }

  @Test
  void livePrintingGivesTheSameLines() throws IOException {
    List<String> lines = new ArrayList<>(List.of(LineFormat.HEADING));
    try (LivePrinter printer =
        new LivePrinter(lines::add, BuildChoice.BY_HELLO, Filter.ALL, false)) {
      TestCaptures.read(Recordings.pc()).forEach(printer);
    }
    assertThat(lines).isEqualTo(Run.of("decode", Recordings.pc()).out().lines().toList());
  }

  @Test
  void whatIsNoCaptureIsRefused() throws IOException {
    Run.of("decode", Files.writeString(folder.resolve("a"), "")).isRefusedWith("is empty");
    Run.of("decode", Files.writeString(folder.resolve("b"), "hello\n"))
        .isRefusedWith("line 1", "pcapng");
    Run.of("decode", Files.writeString(folder.resolve("c"), "{\"kind\":\"call\"}\n"))
        .isRefusedWith("hook calls");
    Run.of("decode", Files.writeString(folder.resolve("d"), "{\"v\":2}\n")).isRefusedWith("newer");
    Run.of("decode", folder).isRefusedWith("folder");
    Run.of("decode").isRefusedWith("capture file", "--hex");
    Run.of("decode", TestCaptures.write(folder, TestCaptures.login()), "--since", 1)
        .isRefusedWith("no times");
  }

  @Test
  void damagedFilesGiveOnlyANoteOrTheDeclaredError() throws IOException {
    List<Payload> both = new ArrayList<>(TestCaptures.read(Recordings.pc()).subList(0, 260));
    both.addAll(TestCaptures.read(Recordings.ps2()));
    Path jsonl = TestCaptures.write(folder, both);
    Path pcapng = folder.resolve("both.pcapng");
    Run.of("convert", jsonl, pcapng, "--json").json();
    Random random = new Random(7);
    int read = 0;
    for (int round = 0; round < 40; round++) {
      byte[] bytes = Files.readAllBytes(round % 2 == 0 ? jsonl : pcapng);
      for (int i = 0; i < 200; i++) {
        bytes[random.nextInt(bytes.length)] =
            (byte) (round % 2 == 0 ? '0' + random.nextInt(10) : random.nextInt());
      }
      Path file = Files.write(folder.resolve("damaged"), bytes);
      for (Run run :
          List.of(
              Run.of("report", file, "--html", folder.resolve(round + ".html")),
              Run.of("diff", jsonl, file),
              Run.of("convert", file, folder.resolve(round + ".pcapng"), "--redact"))) {
        assertThat(run.err()).as("round %d", round).doesNotContain("internal error");
        read += run.status() < 2 ? 1 : 0;
      }
    }
    assertThat(read).isGreaterThan(60);
  }

  private static List<JsonNode> decode(Path file, String... flags) throws IOException {
    return Recordings.lines(
        Run.of(Stream.concat(Stream.of("decode", file, "--json"), Stream.of(flags)).toArray()));
  }
}
