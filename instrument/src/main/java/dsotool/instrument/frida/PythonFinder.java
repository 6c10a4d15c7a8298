package dsotool.instrument.frida;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.jna.Platform;
import dsotool.instrument.InstrumentException;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds a Python by asking it in a child process, where a broken one can do no harm. */
public final class PythonFinder {
  private static final Logger LOG = LoggerFactory.getLogger(PythonFinder.class);
  private static final int PATIENCE_SECONDS = 60;
  private static final int MAX_ANSWER_BYTES = 1 << 20;

  private PythonFinder() {}

  /**
   * The named Python, else the first usual one with a good frida, else the first that runs.
   *
   * @param named a program, or a virtual environment's folder
   */
  public static Python find(@Nullable Path named) {
    if (named != null) {
      return probe(List.of(programIn(named).toString()))
          .orElseThrow(
              () ->
                  new InstrumentException(
                      named
                          + " is no Python that runs. Give --python a Python 3 program, or a"
                          + " virtual environment's folder."));
    }
    List<Python> found = new ArrayList<>();
    for (List<String> command : usualCommands()) {
      Optional<Python> python = probe(command);
      if (python.isPresent() && python.get().fridaProblem().isEmpty()) {
        return python.get();
      }
      python.ifPresent(found::add);
    }
    if (found.isEmpty()) {
      throw new InstrumentException(
          "Python was not found. Install 64-bit Python 3 and run 'pip install frida', or name one"
              + " with --python.");
    }
    return found.get(0);
  }

  private static List<List<String>> usualCommands() {
    return Platform.isWindows()
        ? List.of(List.of("py", "-3"), List.of("python3"), List.of("python"))
        : List.of(List.of("python3"), List.of("python"));
  }

  private static Path programIn(Path named) {
    return Stream.of("bin/python", "Scripts/python.exe", "python.exe")
        .map(named::resolve)
        .filter(Files::isRegularFile)
        .findFirst()
        .orElse(named);
  }

  private static Optional<Python> probe(List<String> command) {
    try {
      Process process = PythonScript.PROBE.start(command, Redirect.DISCARD);
      try {
        process.getOutputStream().close();
        CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS)
            .execute(process::destroyForcibly);
        // A site's start-up files may print first.
        String answer =
            new String(process.getInputStream().readNBytes(MAX_ANSWER_BYTES), UTF_8).strip();
        String lastLine = answer.substring(answer.lastIndexOf('\n') + 1);
        return Optional.ofNullable(new ObjectMapper().readValue(lastLine, Python.class));
      } finally {
        process.destroyForcibly();
      }
    } catch (IOException e) {
      LOG.debug("{} did not answer as a Python: {}", command, e.getMessage());
      return Optional.empty();
    }
  }
}
