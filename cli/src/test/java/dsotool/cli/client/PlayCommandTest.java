package dsotool.cli.client;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.cli.Launched;
import dsotool.cli.Run;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Tier;
import dsotool.testing.ClientFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With a script in Wine's place. {@code WindowsZipTest} starts a Windows program. */
class PlayCommandTest {
  @TempDir Path scratch;
  private Path cache;
  private Path data;

  @BeforeEach
  void download() {
    Run.of("db", "sample", scratch.resolve("sample"), "--json").json();
    cache = ClientFixtures.make(scratch.resolve("Temp/DSOClient"), "cache_of('../../sample')");
    data = scratch.resolve("data");
  }

  @Test
  void everyCommandPrefersTheImportedCopy() throws IOException {
    JsonNode imported = Run.of("client", "import", cache, "--data", data, "--json").json();
    PathUtils.deleteDirectory(cache);

    assertThat(imported.path("folder").asText()).endsWith("release261_222");
    assertThat(Run.of("client", "list", "--data", data).out()).contains("release261_222", "whole");
    assertThat(Run.of("db", "check", "--data", data, "--json").json().path("data").asText())
        .endsWith(imported.path("folder").asText());
    assertThat(Run.of("ids", "--data", data).err())
        .contains("Reading " + imported.path("folder").asText());
  }

  @Test
  void itImportsServesStartsTheClientAndStopsWithIt() throws IOException {
    try (Launched play =
        play(
            "pwd; echo \"$@\"; exit 3",
            "--login-port=0",
            "--character-port=0",
            "--map-port=0",
            "--chat-port=0",
            "--window",
            "800x600")) {
      assertThat(play.exitStatus()).isOne();
      assertThat(play.err()).contains("Importing", "status 3", "Saving").doesNotContain("-sid");
    }

    String session =
        Run.of("account", "show", "player", "--data", data, "--json")
            .json()
            .path("sessionId")
            .asText();
    assertThat(data.resolve("client-1001.log"))
        .content()
        .startsWith(data.resolve("clients/release261_222/dlcache") + "\n")
        .contains(
            "dro_client64.exe -ip 127.0.0.1:", "-sid " + session, "-w 800 -h 600", "-standalone")
        .doesNotContain("1024 ");
  }

  @Test
  void itJoinsARunningServerOrAFriendsAndLeavesThatRunning() throws IOException {
    Path profile = scratch.resolve("bob.profile");
    try (Launched server = Launched.serve(scratch, data, Tier.of(Game.PC));
        Launched own = play("echo \"$@\"", "--account", "bob")) {
      assertThat(own.exitStatus()).as(own.err()).isZero();
      Run.of("account", "show", "bob", "--profile", profile, "--data", data, "--json").json();
      try (Launched guest = play("echo guest \"$@\"", "--profile", profile)) {
        assertThat(guest.exitStatus()).as(guest.err()).isZero();
      }
      assertThat(data.resolve("client-1001.log"))
          .content()
          .contains("guest", "-ip " + server.address(Tier.LOGIN));

      Run doctor =
          Run.of(
              "doctor",
              "--server",
              "127.0.0.1",
              "--tier",
              "login,map",
              "--login-port",
              server.address(Tier.LOGIN).port(),
              "--map-port",
              server.address(Tier.CHAT).port());
      assertThat(doctor.status()).isOne();
      assertThat(doctor.out().lines())
          .satisfiesExactly(
              login -> assertThat(login).startsWith("ok"),
              map ->
                  assertThat(map)
                      .contains(
                          "problem", "udp " + server.address(Tier.CHAT).port(), "ChatService"));
    }
  }

  @Test
  void withoutWineItSaysSoBeforeItCopiesAnything() {
    try (Launched play =
        new Launched(
            scratch,
            builder -> builder.environment().put("PATH", ""),
            "play",
            "--data",
            data,
            "--client",
            cache)) {
      assertThat(play.exitStatus()).isEqualTo(2);
      assertThat(play.err()).contains("no wine");
    }
    assertThat(data).doesNotExist();
  }

  private Launched play(String wine, Object... flags) throws IOException {
    Path bin = Files.createTempDirectory(scratch, "bin");
    assertThat(
            Files.writeString(bin.resolve("wine"), "#!/bin/sh\n" + wine)
                .toFile()
                .setExecutable(true))
        .isTrue();
    return new Launched(
        scratch,
        builder ->
            builder
                .environment()
                .putAll(Map.of("PATH", bin.toString(), "LOCALAPPDATA", scratch.toString())),
        Stream.concat(Stream.of("play", "--data", data), Stream.of(flags)).toArray());
  }
}
