package dsotool.instrument.frida;

import com.sun.jna.Platform;
import dsotool.instrument.InstrumentException;
import java.util.function.Consumer;

/** Where the bridge is to run. */
public enum HostChoice {
  /**
   * A child process on Windows, where Frida is known to abort. Elsewhere embedded, if that works.
   */
  AUTO,
  JNA,
  PROCESS;

  BridgeHost start(Python python, boolean local, Consumer<String> notes) {
    if (this == PROCESS || (this == AUTO && Platform.isWindows())) {
      return new ProcessHost(python);
    }
    if (local && !Interpreter.isRunning()) {
      requireSafeInjection(python);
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

  /** An embedded Frida that aborts would take the JVM with it, and leave the client suspended. */
  private static void requireSafeInjection(Python python) {
    try {
      Frida.tryInjecting(python);
    } catch (FridaCrash crash) {
      throw crash;
    } catch (InstrumentException refused) {
      // If it refuses the client too, that error will name the client.
    }
  }
}
