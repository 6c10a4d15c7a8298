package dsotool.captures.report;

import static dsotool.captures.testing.TestCaptures.eachCommand;
import static dsotool.captures.testing.TestCaptures.plant;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.captures.decode.Capture;
import dsotool.captures.report.sheet.Finding;
import dsotool.captures.report.sheet.Origin;
import dsotool.captures.report.sheet.ReportTable;
import dsotool.captures.testing.Decoded;
import dsotool.captures.testing.TestCaptures;
import dsotool.captures.traffic.Part;
import dsotool.captures.view.DisplayOptions;
import dsotool.protocol.Side;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.account.CharacterSelection;
import dsotool.protocol.pc.command.actor.ActorRequest;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.command.player.PlayerReady;
import dsotool.protocol.pc.command.player.QuickbarInfo;
import dsotool.protocol.pc.command.session.InstanceConfig;
import dsotool.protocol.pc.message.BuildChoice;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.raknet.packet.Receipt;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReporterTest {
  @TempDir Path folder;

  @Test
  void theRealServiceIsNotTakenForAnEmulator() throws IOException {
    Report report = report(TestCaptures.write(folder, TestCaptures.recordedLogin()));
    assertThat(report.origin()).isEqualTo(Origin.NO_SIGN);
    assertThat(report.findings()).isEmpty();
  }

  @Test
  void withoutASampleMapOurOwnTrafficIsOnlyLikely() throws IOException {
    Path login = TestCaptures.write(folder, TestCaptures.read(TestCaptures.pc()).subList(0, 30));

    assertThat(report(login).origin()).isEqualTo(Origin.LIKELY_THIS_EMULATOR);
  }

  @Test
  void resendsAndRoundTripsAreMeasured() throws IOException {
    List<Payload> payloads =
        new ArrayList<>(
            TestCaptures.fromServer(
                List.of(TestCaptures.batchOf(new Revive(1)), TestCaptures.batchOf(new Revive(2))),
                1000));
    Payload first = payloads.get(0);
    Payload second = payloads.get(1);
    payloads.add(
        new Payload(
            second.timeMicros() + 30_000,
            Protocol.UDP,
            second.connection(),
            second.serverPort(),
            Side.SERVER,
            second.bytes()));
    payloads.add(
        new Payload(
            first.timeMicros() + 42_000,
            Protocol.UDP,
            first.connection(),
            first.serverPort(),
            Side.CLIENT,
            Bits.of(Receipt.ack(List.of(new Receipt.Range(0, 0))).toBytes())));

    Report report = report(TestCaptures.write(folder, payloads));
    assertThat(column(report, "connections", "resends")).containsExactly("1");
    assertThat(column(report, "connections", "roundTripMs")).containsExactly("42.0");
  }

  @Test
  void aPacketThatWasRecordedTwiceCountsOnce() throws IOException {
    List<Payload> doubled =
        TestCaptures.read(TestCaptures.pc()).stream()
            .flatMap(
                each ->
                    Stream.of(
                        each,
                        new Payload(
                            each.timeMicros() + 1,
                            each.protocol(),
                            each.connection(),
                            each.serverPort(),
                            each.from(),
                            each.bytes())))
            .toList();
    Report once = report(TestCaptures.pc());
    Report twice = report(TestCaptures.write(folder, doubled));
    for (String column : List.of("resends", "roundTripMs")) {
      assertThat(column(twice, "connections", column))
          .isEqualTo(column(once, "connections", column));
    }
  }

  @Test
  void aKillThatTwoClientsSawCountsOnce() throws IOException {
    List<Part> kills =
        Decoded.of(TestCaptures.pc()).parts().stream()
            .filter(part -> part.name().equals("Kill"))
            .toList();
    long victims = kills.stream().map(Part::actor).distinct().count();
    assertThat(kills).hasSizeGreaterThan((int) victims);
    assertThat(
            column(report(TestCaptures.pc()), "creatures", "killed").stream()
                .mapToLong(Long::parseLong)
                .sum())
        .isEqualTo(victims);
  }

  @Test
  void aHoleInTheOrderedStream() throws IOException {
    assertOnly(
        "hole",
        "lacks ordering index 2",
        plant(
            TestCaptures.pc(),
            folder,
            Side.SERVER,
            message -> message instanceof Message.MapLoad ? null : message));
  }

  @Test
  void anActorRequestThatRepeats() throws IOException {
    assertOnly(
        "actor-request-repeats",
        "actor 0x1ffff",
        plant(
            TestCaptures.pc(),
            folder,
            Side.CLIENT,
            eachCommand(
                command -> command instanceof ActorRequest ? new ActorRequest(0x1FFFF) : command)));
  }

  @Test
  void aSelectionNeverGranted() throws IOException {
    Command refusal = CharacterSelection.request(CharacterSelection.REFUSED, 1);
    assertOnly(
        "selection-not-granted",
        "refused",
        plant(
            TestCaptures.pc(),
            folder,
            Side.SERVER,
            eachCommand(command -> command instanceof CharacterGeneration ? refusal : command)));

    assertOnly(
        "selection-not-granted",
        "no answer",
        plant(
            TestCaptures.pc(),
            folder,
            Side.SERVER,
            eachCommand(
                command ->
                    command instanceof CharacterGeneration ? InstanceConfig.LIVE : command)));
  }

  @Test
  void noPlayerReady() throws IOException {
    assertOnly(
        "no-player-ready",
        "after NewPlayer",
        plant(
            TestCaptures.pc(),
            folder,
            Side.SERVER,
            eachCommand(command -> command instanceof PlayerReady ? new Revive(0) : command)));
  }

  @Test
  void aPlayerReadyThatAnUnknownCommandMayHideIsNotMissed() throws IOException {
    Command unknown = new UnknownCommand(0x003A, Bits.ofHex("0000000000"));

    assertThat(
            report(
                    plant(
                        TestCaptures.pc(),
                        folder,
                        Side.SERVER,
                        eachCommand(
                            command -> command instanceof QuickbarInfo ? unknown : command)))
                .findings())
        .isEmpty();
  }

  @Test
  void aHelloNeverAccepted() throws IOException {
    assertOnly(
        "hello-not-accepted",
        "never accepted",
        plant(
            TestCaptures.pc(),
            folder,
            Side.SERVER,
            message ->
                message instanceof Message.HelloAccepted ? Message.MapLoad.of("x", 0) : message));
  }

  @Test
  void aLobbyRequestNeverAnswered() throws IOException {
    List<Payload> payloads = new ArrayList<>();
    for (Payload each : TestCaptures.read(TestCaptures.ps2())) {
      String text = new String(each.bytes().toByteArray(), ISO_8859_1);
      payloads.add(
          each.from() == Side.SERVER
              ? TestCaptures.withBytes(each, text.replace("sele\0", "+xyz\0").getBytes(ISO_8859_1))
              : each);
    }
    assertOnly("request-not-answered", "'sele'", TestCaptures.write(folder, payloads));
  }

  private static void assertOnly(String kind, String text, Path capture) throws IOException {
    List<Finding> findings = report(capture).findings();
    assertThat(findings).map(Finding::kind).containsOnly(kind);
    assertThat(findings.get(0).text()).contains(text);
  }

  private static Report report(Path capture) throws IOException {
    Reporter reporter = new Reporter(DisplayOptions.MASKED);
    return reporter.finish(new Capture(capture, BuildChoice.BY_HELLO, damage -> {}).read(reporter));
  }

  private static List<String> column(Report report, String key, String column) {
    ReportTable table =
        report.tables().stream().filter(each -> each.key().equals(key)).findFirst().orElseThrow();
    return table.rows().stream()
        .map(row -> String.valueOf(row.get(table.columns().indexOf(column))))
        .toList();
  }
}
