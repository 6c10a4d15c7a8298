package dsotool.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.cli.Launched;
import dsotool.cli.Run;
import dsotool.cli.options.ClientProfile;
import dsotool.emulator.host.Tier;
import dsotool.emulator.store.Store;
import dsotool.emulator.testing.ps2.Ps2TestServer;
import dsotool.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server that runs from a config file, month after month. */
class ServiceTest {
  @TempDir Path scratch;

  @Test
  void theFilesOfTheLastReleaseOpenWhole() throws IOException {
    Files.copy(Project.released(Store.FILE_NAME), scratch.resolve(Store.FILE_NAME));
    Path ids = Project.released("ids.json");
    try (Launched server =
        Launched.serve(
            scratch,
            scratch,
            List.of(Tier.LOGIN, Tier.CHARACTER, Tier.MAP, Tier.LOBBY),
            "--config",
            Project.released("config.toml"))) {
      assertThat(server.out())
          .contains("PC accounts: closed", "PS2 accounts: closed", "-instanceid 7");
      assertThat(server.err()).containsPattern("\\d{4}-\\d\\d-\\d\\d .* upgraded");
      JsonNode bot =
          Run.of(
                  "bot",
                  "pc",
                  "--server",
                  server.address(Tier.LOGIN),
                  "--account",
                  "ann",
                  "--name",
                  "Ann",
                  "--data",
                  scratch,
                  "--quirk",
                  "emblem=off",
                  "--json")
              .json();
      assertThat(bot.at("/bots/0/level").asInt()).isEqualTo(7);
    }
    assertThat(Run.of("decode", "--hex", "85020301000100ff", "--commands", ids).out())
        .contains("PlayerReadyCommand");
    assertThat(ClientProfile.read(Project.released("ann.profile")))
        .isEqualTo(
            new ClientProfile(
                "127.0.0.1:2190",
                "127.0.0.1:2191",
                1001,
                UUID.fromString("00000000-0000-4000-8000-000000000001"),
                7));
  }

  @Test
  void otherCommandsFindItAndItRestartsWithItsCapture() throws IOException {
    Path data = scratch.resolve("data");
    Path config =
        Files.writeString(
            scratch.resolve("dso.toml"), "data = 'data'\ninstance-id = 7\ncapture = 'log.jsonl'\n");
    Files.writeString(scratch.resolve("log.jsonl"), "of the last run");
    try (Launched server = Launched.serve(scratch, data, List.of(Tier.LOGIN), "--config", config)) {
      assertThat(Run.of("account", "add", "ann", "--config", config).out())
          .contains("-ip " + server.address(Tier.LOGIN), "-instanceid 7");
      assertThat(Run.of("account", "show", "ann", "--data", data).out()).contains("-instanceid 7");
    }
    assertThat(scratch.resolve("log.jsonl")).hasContent("of the last run");
    assertThat(scratch.resolve("log-2.jsonl")).exists();
  }

  @Test
  void aStoreWithAClientsCharactersDoesNotFallBackOnTheSample() throws IOException {
    Files.copy(Project.released(Store.FILE_NAME), scratch.resolve(Store.FILE_NAME));
    try (Store store = Store.open(scratch)) {
      store.change(sql -> sql.update("UPDATE pc_character SET realm = 'client'"));
    }

    Run.of("serve", "--tier", "map", "--map-port", 0, "--data", scratch)
        .isRefusedWith("--client", "--sample");
    try (Launched server = Launched.serve(scratch, scratch, List.of(Tier.MAP), "--sample")) {
      assertThat(server.out()).contains("sample world");
    }
  }

  @Test
  void theConsoleAnswersWithoutAPcTier() throws IOException {
    try (Launched server = Launched.serve(scratch, scratch, List.of(Tier.LOBBY), "--console")) {
      server.type("who");
      server.await(() -> server.out().contains("Nobody is in the world."));
    }
  }

  @Test
  void eachUsersBotsHaveAPasswordOfTheirOwn() throws IOException {
    List<String> passwords = new ArrayList<>();
    for (Path data : List.of(scratch.resolve("one"), scratch.resolve("two"))) {
      Run.of("demo", "--game", "ps2", "--data", data, "--json").json();
      passwords.add(Files.readString(data.resolve("bot-password")));
      try (Ps2TestServer ps2 = new Ps2TestServer(data)) {
        assertThat(ps2.visitor().withPassword("auth", "Racer1", "pit-stop").code())
            .isEqualTo("pass");
      }
    }
    assertThat(passwords).doesNotHaveDuplicates();
  }
}
