package dsotool.cli.admin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.cli.Launched;
import dsotool.cli.Run;
import dsotool.db.template.CharClass;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Tier;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.net.real.RealNetwork;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.testing.Judges;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two real processes on one data folder. */
class AdminCommandTest {
  @TempDir Path scratch;

  @Test
  void itReachesEveryServerAndNobodyElseCan() throws IOException {
    Path world = Files.writeString(scratch.resolve("world.toml"), "[rates]\ngold = 2\n");
    assertThat(admin("status").err()).contains("no server is running");
    try (RealNetwork network = new RealNetwork();
        Launched pc = Launched.serve(scratch, scratch, Tier.of(Game.PC), "--world", world);
        Launched ps2 = Launched.serve(scratch, scratch, Tier.of(Game.PS2))) {
      new TestPlayer(
              network,
              network.newLoop("client"),
              pc.launch(ClientBuild.REL261, PcTestServer.SAMPLE))
          .enterAs("Ann Lee", CharClass.WARRIOR);

      assertThat(admin("level", "Ann Lee", 4).out().lines()).containsExactly("Ann Lee is level 4.");
      assertThat(admin("teleport", "Ann Lee", -20, 0, 41).status()).isZero();
      assertThat(admin("who").out().lines())
          .singleElement()
          .asString()
          .startsWith("Ann Lee, level 4");
      assertThat(admin("kick", "Bob").status()).isOne();
      admin("level", "Ann Lee", "high").isRefusedWith("from 1 to 100", "Usage: level");
      admin("dance").isRefusedWith("no command dance");
      JsonNode servers = admin("status", "--json").json().path("servers");
      assertThat(servers.findValues("tier")).hasSize(7);
      assertThat(servers.findValuesAsText("map")).containsExactly(PcTestServer.HOLLOW);
      assertThat(servers.findValue("maxMillis").asDouble()).isPositive();

      Files.writeString(world, "[rates]\ngold = -1\n");
      admin("reload").isRefusedWith("rates.gold must be", "stay in force");
      Files.writeString(world, "[rates]\ngold = 3\n");
      Judges.run("sh", "-c", "kill -HUP " + pc.pid());
      pc.await(() -> pc.err().contains("Read the world file again"));

      assertStrangersAreTurnedAway();
      assertThat(Run.of("store", "backup", scratch.resolve("copy.db"), "--data", scratch).status())
          .isZero();
      Run.of("store", "restore", scratch.resolve("copy.db"), "--data", scratch)
          .isRefusedWith("Stop it");
      assertThat(scratch.resolve("backups")).isDirectoryContaining("glob:**/dso-tool-2*.db");
      assertThat(ps2.stop()).isZero();
    }

    assertThat(admin("who").err()).as("after a kill").contains("no server is running");
    assertThat(AdminKey.folderIn(scratch)).isEmptyDirectory();
  }

  private void assertStrangersAreTurnedAway() throws IOException {
    for (File file : AdminKey.folderIn(scratch).toFile().listFiles()) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file.toPath())))
          .isEqualTo("rw-------");
      int port = new ObjectMapper().readValue(file, AdminKey.class).port();
      try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
        socket.getOutputStream().write(("0".repeat(64) + "\nwho\n").getBytes(UTF_8));
        assertThat(socket.getInputStream().read()).isEqualTo(-1);
      }
    }
  }

  private Run admin(Object... words) {
    return Run.of(Stream.concat(Stream.of("admin", "--data", scratch), Stream.of(words)).toArray());
  }
}
