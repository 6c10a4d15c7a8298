package dsotool.cli.report;

import static dsotool.cli.decode.Recordings.eachCommand;
import static dsotool.cli.decode.Recordings.plant;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.cli.Run;
import dsotool.cli.decode.Recordings;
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
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.raknet.packet.Receipt;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  @TempDir Path folder;

  @Test
  void aSoundPcSessionIsToldAndNothingIsDiagnosed() {
    JsonNode report = report(Recordings.pc());

    assertThat(report.path("findings")).isEmpty();
    assertThat(report.at("/origin/kind").asText()).isEqualTo("this-emulator");
    assertThat(report.path("connections").findValuesAsText("tier"))
        .containsSubsequence("login", "character", "login", "map", "chat", "login", "map");
    assertThat(report.at("/creatures/0/killed").asInt()).isPositive();
    assertThat(List.of("casts", "effects", "loot", "commands"))
        .noneMatch(key -> report.path(key).isEmpty());
  }

  @Test
  void aSoundLobbySessionIsToldAndNothingIsDiagnosed() {
    JsonNode report = report(Recordings.ps2());

    assertThat(report.path("findings")).isEmpty();
    assertThat(report.at("/origin/kind").asText()).isEqualTo("likely-this-emulator");
    assertThat(report.path("rooms")).isNotEmpty();
    assertThat(report.path("challenges").toString())
        .contains(" challenges ", " accepts ", "is sent to race");
  }

  @Test
  void theRealServiceIsNotTakenForAnEmulator() throws IOException {
    JsonNode report = report(Recordings.write(folder, Recordings.recordedLogin()));

    assertThat(report.at("/origin/kind").asText()).isEqualTo("no-sign");
    assertThat(report.path("findings")).isEmpty();
  }

  @Test
  void withoutASampleMapOurOwnTrafficIsOnlyLikely() throws IOException {
    Path login = Recordings.write(folder, Recordings.read(Recordings.pc()).subList(0, 30));

    assertThat(report(login).at("/origin/kind").asText()).isEqualTo("likely-this-emulator");
  }

  @Test
  void resendsAndRoundTripsAreMeasured() throws IOException {
    List<Payload> payloads =
        new ArrayList<>(
            Recordings.fromServer(
                List.of(Recordings.batchOf(new Revive(1)), Recordings.batchOf(new Revive(2))),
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

    JsonNode connection = report(Recordings.write(folder, payloads)).at("/connections/0");

    assertThat(connection.path("resends").asInt()).isEqualTo(1);
    assertThat(connection.path("roundTripMs").asDouble()).isEqualTo(42.0);
  }

  @Test
  void anArrivalRunsFromNewPlayerToPlayerReady() {
    List<String> commands =
        Run.of("report", Recordings.pc(), "--arrival", "--json")
            .json()
            .path("arrival")
            .findValuesAsText("command");

    assertThat(commands)
        .containsSubsequence("InstanceConfigClientInfo", "NewPlayer", "PlayerReady")
        .endsWith("PlayerReady")
        .doesNotContain("Hit");
  }

  @Test
  void aHoleInTheOrderedStream() throws IOException {
    assertOnly(
        "hole",
        "lacks ordering index 2",
        plant(folder, Side.SERVER, message -> message instanceof Message.MapLoad ? null : message));
  }

  @Test
  void anActorRequestThatRepeats() throws IOException {
    assertOnly(
        "actor-request-repeats",
        "actor 0x1ffff",
        plant(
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
            folder,
            Side.SERVER,
            eachCommand(command -> command instanceof CharacterGeneration ? refusal : command)));

    assertOnly(
        "selection-not-granted",
        "no answer",
        plant(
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
                        folder,
                        Side.SERVER,
                        eachCommand(
                            command -> command instanceof QuickbarInfo ? unknown : command)))
                .path("findings"))
        .isEmpty();
  }

  @Test
  void aHelloNeverAccepted() throws IOException {
    assertOnly(
        "hello-not-accepted",
        "never accepted",
        plant(
            folder,
            Side.SERVER,
            message ->
                message instanceof Message.HelloAccepted ? Message.MapLoad.of("x", 0) : message));
  }

  @Test
  void aLobbyRequestNeverAnswered() throws IOException {
    List<Payload> payloads = new ArrayList<>();
    for (Payload each : Recordings.read(Recordings.ps2())) {
      String text = new String(each.bytes().toByteArray(), ISO_8859_1);
      payloads.add(
          each.from() == Side.SERVER
              ? Recordings.withBytes(each, text.replace("sele\0", "+xyz\0").getBytes(ISO_8859_1))
              : each);
    }
    assertOnly("request-not-answered", "'sele'", Recordings.write(folder, payloads));
  }

  private static void assertOnly(String kind, String text, Path capture) {
    JsonNode findings = report(capture).path("findings");
    assertThat(findings.findValuesAsText("kind")).containsOnly(kind);
    assertThat(findings.get(0).path("text").asText()).contains(text);
  }

  private static JsonNode report(Path capture) {
    return Run.of("report", capture, "--json").json();
  }
}
