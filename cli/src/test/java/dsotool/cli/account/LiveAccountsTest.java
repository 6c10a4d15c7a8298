package dsotool.cli.account;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.cli.Run;
import dsotool.db.template.CharClass;
import dsotool.emulator.host.Tier;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.ps2.LobbyScenario;
import dsotool.emulator.testing.ps2.Ps2TestServer;
import dsotool.emulator.testing.ps2.RawConsole;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The account commands beside a running server. */
class LiveAccountsTest extends LobbyScenario {
  @Test
  void aRemovedAccountKeepsItsCharactersUnlessItIsPurged() {
    try (PcTestServer pc = new PcTestServer(data)) {
      int id =
          Run.of("account", "add", "ann", "--data", data, "--json")
              .json()
              .path("accountId")
              .asInt();
      pc.player(id).enterAs("ann", CharClass.WARRIOR);

      assertThat(Run.of("account", "remove", "ann", "--data", data).out()).contains("--id " + id);
      assertThat(charactersOf("bob")).isEmpty();
      assertThat(charactersOf("anna", "--id", id)).containsExactly("ann");
      Run.of("account", "remove", "anna", "--purge", "--data", data, "--json").json();
      assertThat(charactersOf("anna", "--id", id)).isEmpty();
    }
  }

  @Test
  void theOperatorMakesAPs2Account() {
    String password =
        Run.of("account", "add", "dora", "--game", "ps2", "--data", data, "--json")
            .json()
            .path("password")
            .asText();
    assertThat(ps2.visitor().withPassword("auth", "dora", password).code()).isEmpty();
  }

  @Test
  void theOperatorBansResetsAndRemovesWhileTheServerRuns() {
    RawConsole anna = ps2.player("anna");
    RawConsole bert = ps2.player("bert");
    bert.ok("rept", "PERS", "ANNA");
    assertThat(Run.of("account", "list", "--data", data).out())
        .containsPattern("ps2 +anna +anna +no +bert");

    Run.of("account", "ban", "ANNA", "--data", data, "--json").json();
    ps2.pass(3);
    assertThat(List.of(anna.closed, bert.closed)).containsExactly(true, false);
    assertThat(ps2.visitor().withPassword("auth", "anna", Ps2TestServer.PASSWORD).code())
        .isEqualTo("blak");
    assertThat(ps2.dial(Tier.BUDDY, "10.0.0.1").codeOf("AUTH", "USER", "anna", "LKEY", anna.key))
        .isEqualTo("auth");

    Run.of("account", "unban", "anna", "--data", data, "--json").json();
    String password =
        Run.of("account", "passwd", "anna", "--data", data, "--json")
            .json()
            .path("password")
            .asText();
    assertThat(ps2.visitor().withPassword("auth", "anna", Ps2TestServer.PASSWORD).code())
        .isEqualTo("pass");
    assertThat(ps2.visitor().withPassword("auth", "anna", password).code()).isEmpty();

    Run.of("account", "add", "bert", "--data", data, "--json").json();
    Run.of("account", "mute", "bert", "--game", "ps2", "--data", data).isRefusedWith("only PC");
    Run.of("account", "unban", "bert", "--game", "ps2", "--data", data, "--json").json();
    Run.of("account", "remove", "bert", "--data", data).isRefusedWith("--game ps2");
    Run.of("account", "remove", "bert", "--game", "ps2", "--data", data, "--json").json();
    ps2.pass(3);
    assertThat(bert.closed).isTrue();
    assertThat(ps2.visitor().withPassword("auth", "bert", Ps2TestServer.PASSWORD).code())
        .isEqualTo("imst");
    assertThat(Run.of("account", "ban", "anne", "--game", "ps2", "--data", data).err())
        .contains("no PS2 account anne", "anna?");
  }

  private List<String> charactersOf(String newAccount, Object... flags) {
    List<String> names = new ArrayList<>();
    Run.of(
            Stream.concat(
                    Stream.of("account", "add", newAccount, "--data", data, "--json"),
                    Stream.of(flags))
                .toArray())
        .json()
        .path("characters")
        .forEach(name -> names.add(name.asText()));
    return names;
  }
}
