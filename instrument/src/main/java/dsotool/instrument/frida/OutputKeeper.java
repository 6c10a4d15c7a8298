package dsotool.instrument.frida;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps a reader on a spawned program's output once Frida's is gone, or its next line would kill it
 * with SIGPIPE. A shell holds both pipes, and drains them from when it is told to, or this JVM
 * dies, until the program ends.
 */
record OutputKeeper(Process shell) {
  private static final Logger LOG = LoggerFactory.getLogger(OutputKeeper.class);
  private static final String SCRIPT =
      """
      trap '' INT HUP
      exec 3</proc/$1/fd/1 4</proc/$1/fd/2 >/dev/null
      read -r _
      cat <&3 &
      exec cat <&4
      """;

  /** For a suspended process on this Linux machine. */
  static Optional<OutputKeeper> of(int pid) {
    try {
      Process shell =
          new ProcessBuilder("/bin/sh", "-c", SCRIPT, "dso-tool-output", String.valueOf(pid))
              .redirectError(Redirect.DISCARD)
              .start();
      // It gives up its own output only after it has opened the pipes.
      shell.getInputStream().readAllBytes();
      return Optional.of(new OutputKeeper(shell));
    } catch (IOException e) {
      LOG.warn("process {} may end if it prints after the recording: {}", pid, e.getMessage());
      return Optional.empty();
    }
  }

  void takeOver() {
    try {
      shell.getOutputStream().close();
    } catch (IOException e) {
      // It has ended already.
    }
  }
}
