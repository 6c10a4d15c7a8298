package dsotool.instrument.frida;

import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.instrument.InstrumentException;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Embeds a Python in a short-lived JVM, to learn whether a JVM survives that. */
public final class EmbeddingTrial {
  private static final int PATIENCE_SECONDS = 60;

  private EmbeddingTrial() {}

  /** Returns if it does. The exception says why not. */
  public static void run(Python python) {
    python.embeddableLibrary();
    try {
      Process trial =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-XX:TieredStopAtLevel=1",
                  "-cp",
                  System.getProperty("java.class.path"),
                  EmbeddingTrial.class.getName())
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.DISCARD)
              .start();
      CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS)
          .execute(trial::destroyForcibly);
      new ObjectMapper().writeValue(trial.getOutputStream(), python);
      if (trial.onExit().join().exitValue() != 0) {
        throw new InstrumentException("it failed to start inside a trial JVM");
      }
    } catch (IOException e) {
      throw new InstrumentException("a trial JVM could not be run", e);
    }
  }

  public static void main(String[] args) throws IOException {
    Interpreter.of(new ObjectMapper().readValue(System.in, Python.class));
    System.exit(0);
  }
}
