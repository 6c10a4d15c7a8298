package dsotool.instrument.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandFileTest {
  private static final String EXE = "C:\\Users\\Zoé M\\dlcache\\dro_client64.exe";
  private static final String QUOTED = '"' + EXE + '"';

  @ParameterizedTest
  @ValueSource(
      strings = {
        QUOTED + " -ip a:1 -w 800",
        EXE + " -ip a:1 -w 800\n",
        "[FULL] " + QUOTED + " -ip \"a:1\"\t-w 800",
        "\nCommandLine\n-----------\n" + QUOTED + " -ip a:1 -w 800   \n\n",
        "CommandLine : " + QUOTED + " -ip a:1 -w 800",
        "@echo off\n" + QUOTED + " ^\n  -ip a:1\n  -w 800",
        QUOTED + " -parentwindow 66 -ip a:1 -FullScreen -receiverwindow -12 -w 800 -fullscreen 1"
      })
  void theWaysOfSavingACommandLineAgree(String text) {
    assertThat(CommandFile.parse("cmd.txt", text).words())
        .containsExactly(EXE, "-ip", "a:1", "-w", "800");
  }

  @Test
  void theProgramMayBeLeftOut() {
    assertThat(CommandFile.parse("cmd.txt", "-ip a:1"))
        .isEqualTo(new ClientCommand(null, List.of("-ip", "a:1")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\n",
        "a.exe -sid \"SECRET",
        "a.exe -sid SEC\nRET",
        "a.exe -sid SECRET...",
        "MZ\0SECRET"
      })
  void aDamagedFileIsRefusedWithoutBeingQuoted(String text) {
    assertThatThrownBy(() -> CommandFile.parse("cmd.txt", text))
        .hasMessageContainingAll("cmd.txt", "--show-args")
        .hasMessageNotContaining("SEC");
  }

  @Test
  void anOverrideRemovesEveryEarlierUse() {
    ClientCommand saved = CommandFile.parse("cmd.txt", "-sid live1 -w 8 -SID live2 -standalone");

    assertThat(saved.with(List.of("-sid", "ours")).words())
        .containsExactly("-w", "8", "-standalone", "-sid", "ours");
    assertThat(saved.hideCredentials("8 live1 live2")).isEqualTo("8 *** ***");
  }

  @Test
  void twoQuotesInsideQuotesAreOne() {
    assertThat(WindowsWords.split("\"a\"\"b c\" \"\" d\"\"e"))
        .contains(List.of("a\"b c", "", "de"));
  }

  @Test
  void backslashesAreSpecialOnlyBeforeAQuote() {
    assertThat(WindowsWords.split("a\\\\b \"c d\\\\\" e\\\"f \"\""))
        .contains(List.of("a\\\\b", "c d\\", "e\"f", ""));
  }

  @Property
  void whatIsShownReadsBack(
      @ForAll @Size(max = 4)
          List<@Chars({'a', ' ', '"', '\\', 'é'}) @StringLength(max = 6) String> words) {
    assertThat(WindowsWords.split(WindowsWords.join(words))).contains(words);
  }

  @Test
  void aClientInDlcacheStartsOneFolderUp() {
    assertThat(Programs.requiredFolder(EXE)).contains("C:\\Users\\Zoé M");
    assertThat(Programs.requiredFolder("/games/client")).isEmpty();
  }
}
