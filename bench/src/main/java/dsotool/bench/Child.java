package dsotool.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.io.BufferedReader;
import java.time.Duration;
import java.io.IOException;
import java.util.List;
import java.nio.file.Path;

/** A process that a benchmark started, and ends. */
final class Child implements AutoCloseable {
  private final Process process;
  private final BufferedReader out;

  Child(List<String> command) throws IOException {
    process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    out = process.inputReader();
  }

  /** Another JVM on this class path, with the launcher's collector. */
  static Child java(Class<?> main, Object... args) throws IOException {
    List<String> command = new ArrayList<>(List.of(javaProgram(), "-XX:+UseSerialGC", "-Xms256m", "-cp", System.getProperty("java.class.path"), main.getName()));
    Arrays.stream(args).map(String::valueOf).forEach(command::add);
    return new Child(command);
  }

  static String javaProgram() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** Reads on to the next line with this start, and returns the rest of it. */
  String await(String start) {
    return out.lines().filter(line -> line.startsWith(start)).findFirst().orElseThrow(() -> new IllegalStateException("a child ended without saying " + start)).substring(start.length()).strip();
  }

  /** User and system time, over all its threads. */
  Duration cpu() {
    return process.info().totalCpuDuration().orElseThrow();
  }

  void awaitExit() {
    process.onExit().join();
  }

  @Override
  public void close() {
    process.destroy();
    awaitExit();
  }
}
