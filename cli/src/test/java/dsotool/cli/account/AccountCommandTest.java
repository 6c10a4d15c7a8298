package dsotool.cli.account;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.cli.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccountCommandTest {
  @TempDir Path data;

  @ParameterizedTest
  @CsvSource({
    "--advertise, 0.0.0.0",
    "--advertise, 127.0.0.1:2190",
    "--login-port, 0",
    "--chat-port, 65536",
    "--instance-id, -1"
  })
  void aBadFlagIsRefusedAndChangesNothing(String flag, String value) {
    Run ann = Run.of("account", "add", "ann", "--data", data, "--json");

    Run.of("account", "add", "bob", "--data", data, flag, value).isRefusedWith(flag);
    Run.of("account", "passwd", "ann", "--data", data, flag, value).isRefusedWith(flag);
    Run.of("account", "show", "ann", "--data", data, flag, value).isRefusedWith(flag);

    assertThat(Run.of("account", "show", "ann", "--data", data, "--json").json())
        .isEqualTo(ann.json());
    assertThat(Run.of("account", "list", "--data", data).out()).doesNotContain("bob");
  }

  @Test
  void aMistypedFolderIsNamedAndNotCreated() {
    Path typo = data.resolve("typo");

    Run list = Run.of("account", "list", "--data", typo, "--json");
    Run show = Run.of("account", "show", "ann", "--data", typo);
    Run.of("bot", "pc", "--account", "ann", "--data", typo).isRefusedWith("no store in " + typo);

    assertThat(show.status()).as("as for any unknown account").isOne();
    assertThat(show.err()).contains("no store in " + typo, "account add NAME");
    assertThat(list.json().path("accounts")).isEmpty();
    assertThat(list.err()).contains("no store in " + typo);
    assertThat(typo).doesNotExist();
  }

  @Test
  void aMistypedAccountToPlayOnGetsTheNearest() {
    Run.of("account", "add", "alice", "--data", data, "--json").json();

    Run.of("bot", "pc", "--account", "alcie", "--data", data).isRefusedWith("Did you mean alice?");
  }
}
