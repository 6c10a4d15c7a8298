package dsotool.instrument.frida;

import com.sun.jna.Platform;
import dsotool.instrument.InstrumentException;
import java.util.function.Consumer;

/** Where the bridge is to run. */
public enum HostChoice {
  /** Embedded where that works, else in a child process. */
  AUTO,
  JNA,
  PROCESS;

  BridgeHost start(Python python, Consumer<String> notes) {
    if (this == PROCESS) {
      return new ProcessHost(python);
    }
    try {
      // A Python that cannot find its home ends the whole JVM, so a spare one goes first.
      if (!Platform.isLinux() || System.getenv("PYTHONHOME") != null) {
        EmbeddingTrial.run(python);
      }
      return new EmbeddedHost(python);
    } catch (InstrumentException | UnsatisfiedLinkError e) {
      String cause =
          "%s cannot be embedded (%s)"
              .formatted(python.executable(), String.valueOf(e.getMessage()).replace('\n', ' '));
      if (this == JNA) {
        throw new InstrumentException(cause + ". Use --frida-host process.", e);
      }
      notes.accept(cause + ", so Frida runs in a child process.");
      return new ProcessHost(python);
    }
  }
}
