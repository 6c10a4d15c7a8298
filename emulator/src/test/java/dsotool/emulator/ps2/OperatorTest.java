package dsotool.emulator.ps2;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.ps2.console.ReceivedFrame;
import dsotool.emulator.Server;
import dsotool.emulator.ServerSettings;
import dsotool.emulator.console.Answer;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.saved.PcAccountTable;
import dsotool.emulator.store.Store;
import dsotool.emulator.testing.ps2.Ps2TestServer;
import dsotool.emulator.testing.ps2.RawConsole;
import dsotool.net.simulated.SimulatedNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.pc.message.SessionId;
import dsotool.protocol.ps2.Flags;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OperatorTest {
  @TempDir Path data;

  @Test
  void theConsoleSeesSpeaksToAndKicksPersonas() {
    try (Ps2TestServer ps2 = new Ps2TestServer(data)) {
      RawConsole anna = ps2.playerInEast("Anna");

      assertThat(ps2.server.operate("who").lines())
          .singleElement()
          .asString()
          .startsWith("Anna, on PS2 in E.East");
      ps2.server.operate("say \"Grüße\" F=P €");
      ps2.pass(1);
      ReceivedFrame heard = anna.only("+msg");
      assertThat(heard.text("T", 255)).isEqualTo("\"Grüße\" F=P ?");
      assertThat(heard.flags("F", 0)).isEqualTo(Flags.BROADCAST);

      ps2.server.operate("kick anna");
      ps2.pass(1);
      assertThat(anna.closed).isTrue();
    }
  }

  @Test
  void aNameThatBothGamesHaveMustBeGivenItsGame() {
    try (Ps2TestServer ps2 = new Ps2TestServer(data);
        Store store = Store.open(data)) {
      RawConsole anna = ps2.player("Anna");
      PcAccountTable pc = new PcAccountTable(store);
      int id = pc.add("anna", null, new SessionId(UUID.randomUUID())).orElseThrow().id();

      assertThat(ps2.server.operate("ban Anna").outcome()).isEqualTo(Answer.Outcome.MISTAKE);
      ps2.server.operate("ban ps2:Anna");
      ps2.pass(2);

      assertThat(anna.closed).isTrue();
      assertThat(pc.isBanned(id)).isFalse();
    }
  }

  @Test
  void aChatLogHasOneLineForEachLineSaid() throws IOException {
    SimulatedNetwork network = new SimulatedNetwork(1);
    Path log = Files.writeString(data.resolve("chat.log"), "earlier\n");
    try (Server server =
        Server.start(
            network,
            new ServerSettings(
                Hosting.onFreePorts(List.of(Tier.LOBBY)),
                data,
                null,
                1,
                store -> null,
                Ps2TestServer.QUICK,
                List.of(),
                log,
                0))) {
      RawConsole anna =
          new RawConsole(network, Address.LOOPBACK, server.address(Tier.LOBBY))
              .withKey()
              .playAs("Anna");
      anna.ok("move", "NAME", "E.East");
      anna.ok("mesg", "TEXT", "one\nforged\tline");
      network.runFor(Duration.ofSeconds(1));
    }

    assertThat(Files.readAllLines(log))
        .hasSize(2)
        .last()
        .asString()
        .endsWith("Z\tps2\tE.East\tAnna\tone\\nforged\\tline");
  }
}
