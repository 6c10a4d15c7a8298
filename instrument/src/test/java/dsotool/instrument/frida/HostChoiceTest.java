package dsotool.instrument.frida;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.testing.Judges;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostChoiceTest {
  private final Python real = PythonFinder.find(Judges.installed("venv"));

  @Test
  void aPythonThatCannotBeEmbeddedRunsAsAChildUnlessThatIsRuledOut() {
    Python withoutLibrary = variant(null, real.frida());
    List<String> notes = new ArrayList<>();

    try (Frida frida = Frida.open(withoutLibrary, HostChoice.AUTO, null, notes::add)) {
      assertThat(frida.commandLineOf((int) ProcessHandle.current().pid()).get(0)).endsWith("java");
    }
    assertThat(notes).singleElement().asString().contains("no shared library", "child process");
    assertThatThrownBy(() -> Frida.open(withoutLibrary, HostChoice.JNA, null, notes::add))
        .hasMessageContaining("--frida-host process");
  }

  @Test
  void aTrialThatFailsLeavesThisJvmAlive() {
    assertThatThrownBy(() -> EmbeddingTrial.run(variant("/bin/sh", real.frida())))
        .hasMessageContaining("trial JVM");
  }

  @ParameterizedTest
  @ValueSource(strings = {"16.7.19", "17.2.17", "17.15.5", "17.16.0"})
  void anOldFridaIsRefused(String version) {
    assertThatThrownBy(
            () -> Frida.open(variant(real.library(), version), HostChoice.AUTO, null, note -> {}))
        .hasMessageContainingAll(
            version + " is too old: 17.16.4 and later", "pip install --upgrade frida");
  }

  private Python variant(String library, String frida) {
    return new Python(
        real.version(), real.executable(), real.pointerSize(), library, real.path(), frida, null);
  }
}
