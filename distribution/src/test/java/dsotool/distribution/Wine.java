package dsotool.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.testing.Judges;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A Wine prefix of its own, which has no Java. */
final class Wine implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  record Result(int status, String output) {
    /** The output of a run that must have succeeded. */
    String ok() {
      assertThat(status).as(output).isZero();
      return output;
    }
  }

  /** A program that runs. Its two output streams go to one pipe, since Python needs pipes. */
  record Running(Process process, Queue<String> lines, CompletableFuture<?> drained) {
    Result finish() {
      try {
        process
            .onExit()
            .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
            .exceptionally(late -> process.destroyForcibly())
            .join();
        // A program that it has started may keep the pipe open.
        drained.copy().orTimeout(2, TimeUnit.SECONDS).exceptionally(open -> null).join();
        return new Result(process.waitFor(), String.join("\n", lines));
      } catch (InterruptedException e) {
        throw new AssertionError(e);
      }
    }
  }

  private final Path prefix;

  Wine(Path prefix) throws IOException {
    this.prefix = prefix;
    start(prefix.getParent(), Map.of(), "wineboot", "-i").finish().ok();
    start(prefix.getParent(), Map.of(), "winecfg", "-v", "win10").finish().ok();
  }

  Path driveC() {
    return prefix.resolve("drive_c");
  }

  /** Makes {@code \\\\localhost\\share} lead to a folder. */
  void share(Path folder) throws IOException {
    Files.createSymbolicLink(
        Files.createDirectories(prefix.resolve("dosdevices/unc/localhost")).resolve("share"),
        folder);
  }

  String windowsPath(Path path) {
    return (path.startsWith(driveC()) ? "C:/" + driveC().relativize(path) : "Z:" + path)
        .replace('/', '\\');
  }

  Running start(Path folder, Map<String, String> variables, String... words) throws IOException {
    ProcessBuilder builder = builder("wine", words).directory(folder.toFile());
    builder.environment().putAll(variables);
    Process process = builder.start();
    Queue<String> lines = new ConcurrentLinkedQueue<>();
    return new Running(
        process,
        lines,
        CompletableFuture.runAsync(
            () -> process.inputReader(UTF_8).lines().forEach(lines::add),
            task -> new Thread(task).start()));
  }

  /** Ends every process of this prefix, and no other. */
  @Override
  public void close() throws IOException {
    builder("wineserver", "-k").start().onExit().join();
  }

  private ProcessBuilder builder(String program, String... words) {
    ProcessBuilder builder =
        new ProcessBuilder(
                Stream.concat(Stream.of(Judges.program(program)), Stream.of(words)).toList())
            .redirectErrorStream(true);
    builder.environment().remove("JAVA_HOME");
    builder
        .environment()
        .putAll(
            Map.of(
                "WINEPREFIX", prefix.toString(),
                "WINEDEBUG", "-all",
                "WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=",
                "DSO_TOOL_JAVA_OPTS", "-XX:TieredStopAtLevel=1"));
    return builder;
  }
}
