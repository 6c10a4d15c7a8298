package dsotool.instrument.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** A test client that is running, and begins its case once a recording has started. */
final class WaitingClient implements RecordingListener, AutoCloseable {
  private final Process shell;

  WaitingClient(List<String> commandLine) throws IOException {
    // Under a shell, since the JVM would take the ptrace stops of a child of its own from Frida.
    List<String> command = new ArrayList<>(List.of("sh", "-c", "\"$@\" wait; exit", "sh"));
    command.addAll(commandLine);
    shell = new ProcessBuilder(command).start();
    assertThat(nextLine()).isEqualTo("waiting");
  }

  String pid() {
    return String.valueOf(shell.children().findFirst().orElseThrow().pid());
  }

  String nextLine() throws IOException {
    return shell.inputReader().readLine();
  }

  @Override
  public void started(int pid) {
    try {
      shell.getOutputStream().close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    shell.children().forEach(ProcessHandle::destroyForcibly);
  }
}
