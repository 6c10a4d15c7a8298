package dsotool.cli.report;

import static dsotool.captures.CommandTrace.NONE;
import static dsotool.captures.CommandTrace.Step.BODY;
import static dsotool.captures.CommandTrace.Step.TRAILER;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.CaptureWriter;
import dsotool.captures.CommandTrace;
import dsotool.captures.Payload;
import dsotool.captures.testing.TestCaptures;
import dsotool.cli.Run;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Captures that hold traces beside their traffic. */
class TracedCaptureTest {
  private static final String LAYOUTS =
      """
      Pair = kind:u8 number:u32 if kind == 1 other:u32 if kind != 1
      command Omen server id 0x0190 = pairs:list8<Pair>
      command Sign server id 0x0191 = numbers:list8<u32>
      """;
  private static final int OMEN = 0x190;
  private static final int SIGN = 0x191;
  private static final String OMEN_OF_TWO_PAIRS =
      "9001" + "02" + "0107000000" + "0007000000" + "15000100";

  @TempDir Path folder;

  @Test
  void otherCommandsReadItAsTheyReadTheTrafficAlone() throws IOException {
    List<Payload> login = TestCaptures.login();
    Path plain = TestCaptures.write(folder, login);
    Path traced =
        write(login.stream().flatMap(payload -> Stream.of(omen(BODY, true, 8), payload)).toArray());

    Run decoded = Run.of("decode", traced);
    assertThat(decoded).isEqualTo(Run.of("decode", plain));
    Run compared = Run.of("diff", plain, traced);
    assertThat(compared.status()).isZero();
    assertThat(compared.err()).isEmpty();
    Path copy = folder.resolve("copy.jsonl");
    assertThat(Run.of("convert", traced, copy).err()).doesNotContain("line ");
    assertThat(copy).hasSameTextualContentAs(plain);
    Path redacted = folder.resolve("redacted.jsonl");
    assertThat(Run.of("convert", traced, redacted, "--redact").err()).doesNotContain("line ");
    assertThat(redacted).content().contains("hex").doesNotContain("widths");
  }

  @Test
  void aRefusalIsPlacedAtItsOwnFrameAndField() throws IOException {
    List<Payload> frames =
        frames(
            "85" + OMEN_OF_TWO_PAIRS + "ff",
            "85" + OMEN_OF_TWO_PAIRS + "ff",
            "85" + OMEN_OF_TWO_PAIRS + "ff");

    JsonNode report =
        report(
            write(
                frames.get(0),
                frames.get(1),
                frames.get(2),
                omen(BODY, true, 8, 8, 32, 8, 32),
                omen(TRAILER, true, 32),
                omen(BODY, false, 8, 8, 32, 8, 32)));

    assertThat(report.path("findings")).hasSize(1);
    assertThat(report.at("/findings/0/frame").asInt()).isEqualTo(2);
    assertThat(report.at("/findings/0/text").asText())
        .contains("refused Omen: read 5 of its body", "has pairs[1].other there");
    assertThat(report.at("/traces/0").toString())
        .isEqualTo(
            "{\"command\":\"Omen\",\"traced\":2,\"refused\":1,\"agree\":2,\"differ\":0,\"noLayout\":0}");
  }

  @Test
  void aRefusalWithoutItsMessageNamesEachFieldThatCouldBeThere() throws IOException {
    JsonNode report = report(write(trace(OMEN, "Omen", BODY, 2, false, 8, 8, 32)));

    assertThat(report.at("/findings/0/frame").isNull()).isTrue();
    assertThat(report.at("/findings/0/text").asText())
        .contains("has fewer left", "has pairs[].number or pairs[].other there");
  }

  @Test
  void aFieldTooManyIsFoundEvenWhereAListCouldHideIt() throws IOException {
    Payload sign = frames("85" + "9101" + "01" + "07000000" + "15000100" + "ff").get(0);

    JsonNode report = report(write(sign, trace(SIGN, "Sign", BODY, NONE, true, 8, 32, 32)));

    assertThat(report.at("/findings/0/text").asText())
        .contains("takes 72 bits of this message, and our layout takes 40");
    assertThat(report.at("/traces/0/differ").asInt()).isEqualTo(1);
  }

  @Test
  void aCommandBehindUndecodedBitsIsNotTakenForALaterOne() throws IOException {
    List<Payload> frames =
        frames(
            "85" + "7777" + "ff" + "9001" + "00" + "15000100ff", "85" + OMEN_OF_TWO_PAIRS + "ff");

    JsonNode report =
        report(
            write(
                frames.get(0),
                frames.get(1),
                trace(0x7777, "New", BODY, NONE, true),
                omen(BODY, true, 8),
                omen(TRAILER, true, 32),
                omen(BODY, false, 8, 8)));

    assertThat(report.path("findings").findValuesAsText("kind")).containsExactly("client-refused");
    assertThat(report.at("/findings/0/frame").asInt()).isEqualTo(2);
    assertThat(report.at("/traces/1/noLayout").asInt()).isEqualTo(1);
  }

  @Test
  void aShorterBodyAndAnIdOfAnotherCommandDiffer() throws IOException {
    int hit = ClientBuild.REL261.commands().named("HitCommand").orElseThrow().id();

    JsonNode report = report(write(omen(BODY, true), trace(hit, "Kill", BODY, NONE, true, 32)));

    assertThat(report.path("findings").findValuesAsText("text"))
        .satisfiesExactly(
            text -> assertThat(text).contains("ends after 0 reads", "goes on with pairs"),
            text -> assertThat(text).contains("reads Kill otherwise", "gives to Hit"));
  }

  @Test
  void aDamagedTraceIsNotedAndTheRestIsRead() throws IOException {
    Path file = write(omen(BODY, true, 8));
    String sound = Files.readString(file);
    String damaged =
        sound.replace("[8]", "[-8]")
            + sound.replace("[8]", "[8],\"failed_read\":1")
            + sound.substring(0, sound.indexOf('[') + 1)
            + "\n";
    Files.writeString(file, damaged + sound, StandardOpenOption.APPEND);

    Run run = Run.of("report", file, "--json");

    assertThat(run.err()).contains("line 2", "widths", "line 3", "failed_read", "line 4");
    assertThat(run.json().at("/traces/0/traced").asInt()).isEqualTo(2);
  }

  private static List<Payload> frames(String... messages) {
    return TestCaptures.fromServer(Stream.of(messages).map(Bits::ofHex).toList(), 1000);
  }

  private static CommandTrace omen(CommandTrace.Step step, boolean accepted, Integer... widths) {
    return trace(OMEN, "Omen", step, NONE, accepted, widths);
  }

  private static CommandTrace trace(
      int id,
      String name,
      CommandTrace.Step step,
      int failedRead,
      boolean accepted,
      Integer... widths) {
    return new CommandTrace(
        0, 0, 1, 1, id, name + "Command", step, List.of(widths), failedRead, accepted);
  }

  private Path write(Object... records) throws IOException {
    Path file = Files.createTempFile(folder, "traced", ".jsonl");
    try (CaptureWriter writer = CaptureWriter.record(file)) {
      for (Object record : records) {
        if (record instanceof CommandTrace trace) {
          writer.write(trace);
        } else {
          writer.write((Payload) record);
        }
      }
    }
    return file;
  }

  private JsonNode report(Path capture) throws IOException {
    Path layouts = Files.writeString(folder.resolve("own.layouts"), LAYOUTS);
    return Run.of("report", capture, "--layouts", layouts, "--json").json();
  }
}
