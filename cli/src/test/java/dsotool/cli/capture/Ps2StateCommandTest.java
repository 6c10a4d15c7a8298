package dsotool.cli.capture;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.cli.Launched;
import dsotool.cli.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Ps2StateCommandTest {
  private static final int LOBBY = 0x0123_4564;
  private static final int GETTER = 0x0032_3758;
  private static final int POINTER = 0x003E_A770 - 0x7000;
  private static final int LOGIN_FORM = 0x0090_0004;

  @TempDir Path folder;
  private Path socket;
  private PretendPcsx2 pcsx2;

  @BeforeEach
  void playOnline() throws IOException {
    socket = folder.resolve("pcsx2.sock");
    pcsx2 = new PretendPcsx2(socket);
    pcsx2.ram.putInt(GETTER, 0x03E0_0008).putInt(GETTER + 4, 0x8F82_9000).putInt(POINTER, LOBBY);
    pcsx2.ram.putInt(0x003E_3230, LOGIN_FORM).putInt(0x0038_B83C, 4);
    pcsx2.ram.putInt(LOBBY, 0x0080_0000).putInt(LOBBY + 8, 0x203).putInt(LOBBY + 0x1C, -1);
    pcsx2.ram.putInt(LOBBY + 0x3B0, 10901).putInt(LOBBY + 0x3B4, 0xC0A8_0114);
    pcsx2.putText(LOBBY + 0x0C, "eldi");
    pcsx2.putText(LOBBY + 0x174, "Dalé");
    pcsx2.putText(LOBBY + 0x1C0, "Pit\u001b[2J");
    pcsx2.putText(LOBBY + 0x260, "Jeff");
  }

  @AfterEach
  void onlyReadsWereSent() throws IOException {
    pcsx2.close();
    assertThat(pcsx2.opcodes).isSubsetOf(0x02, 0x03, 0x0C, 0x0F);
  }

  @Test
  void theObjectIsFoundByItsPointerAndItsKeyIsNeverRead() {
    JsonNode lobby = state("--json").json();

    assertThat(
            Stream.of(
                    "address",
                    "state",
                    "persona",
                    "lobbyAddress",
                    "lobbyPort",
                    "roundTripMs",
                    "raceOpponent",
                    "challenge")
                .map(key -> lobby.get(key).asText()))
        .containsExactly(
            "0x01234564", "idle", "Dalé", "192.168.1.20", "10901", "-1", "Jeff", "accepted");
    assertThat(lobby.get("flags"))
        .extracting(JsonNode::asText)
        .containsExactly("key-exchanged", "signed-in", "session-received");
    assertThat(pcsx2.wasRead(LOBBY + 0x24, 16)).isFalse();
    assertThat(state().out()).contains("Pit\\u001b[2J");
  }

  @Test
  void aScanPassesOverDecoysAndPasswords() {
    pcsx2.ram.putInt(GETTER + 4, 0);
    pcsx2.putText(0x0050_0010, "eldi");

    assertThat(state("--json").json().get("address").asText()).isEqualTo("0x01234564");
    assertThat(pcsx2.wasRead(0x0050_0010, 4)).isTrue();
    assertThat(
            pcsx2.wasRead(LOGIN_FORM + 0x11, 34)
                || pcsx2.wasRead(0x0038_B781, 17)
                || pcsx2.wasRead(0x0039_45B8, 64))
        .isFalse();

    pcsx2.ram.putInt(0x0050_0004, 0x0080_0000);
    state().isRefusedWith("--address", "0x00500004, 0x01234564");
    assertThat(state("--address", "1234564").out()).contains("Dalé");
  }

  @Test
  void eachWayOfNotBeingOnlineIsNamed() {
    pcsx2.ram.putInt(POINTER, 0);
    assertFails("not online");
    pcsx2.serial = "SLUS-20752";
    assertFails("SLUS-20752");
    pcsx2.status = 2;
    assertFails("no game");
  }

  @Test
  void badInputIsRefused() {
    state("--address", "0x10000000").isRefusedWith("not in the console's RAM");
    Run.of("ps2-state", "--socket", folder.resolve("none")).isRefusedWith("EnablePINE");
  }

  @Test
  void watchingPrintsChangesUntilItIsStopped() {
    try (Launched watch = new Launched(folder, "ps2-state", "--socket", socket, "--watch")) {
      watch.await(() -> watch.out().contains("challenge"));
      pcsx2.putText(LOBBY + 0x260, "Tony");
      watch.await(() -> watch.out().contains("-> Tony"));
      pcsx2.status = 2;
      watch.await(() -> watch.out().contains("waiting: PCSX2 is running no game"));

      assertThat(watch.stop()).isZero();
      assertThat(watch.out()).containsOnlyOnce("persona").contains("raceOpponent: Jeff -> Tony");
    }
  }

  private void assertFails(String reason) {
    Run run = state();
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(reason).hasLineCount(1);
  }

  private Run state(String... flags) {
    return Run.of(
        Stream.concat(Stream.of("ps2-state", "--socket", socket), Stream.of(flags)).toArray());
  }
}
