package dsotool.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A process that a benchmark started, and ends. */
final class Child implements AutoCloseable {
  private final Process process;
  private final BufferedReader out;

  Child(List<String> command) throws IOException {
    this(command, ProcessBuilder.Redirect.INHERIT);
  }

  Child(List<String> command, ProcessBuilder.Redirect errors) throws IOException {
    process = new ProcessBuilder(command).redirectError(errors).start();
    out = process.inputReader();
  }

  /** Another JVM on this class path, with the launcher's collector. */
  static Child java(Class<?> main, Object... args) throws IOException {
    return java("-Xms256m", main, args);
  }

  /** For clients by the thousand, which seldom collect: one pause would stop them all at once. */
  static Child clients(Class<?> main, Object... args) throws IOException {
    return java("-Xms3g", main, args);
  }

  private static Child java(String heap, Class<?> main, Object[] args) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                javaProgram(),
                "-XX:+UseSerialGC",
                heap,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    Arrays.stream(args).map(String::valueOf).forEach(command::add);
    return new Child(command);
  }

  static String javaProgram() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** Reads on to the next line with this start, and returns the rest of it. */
  String await(String start) {
    return out.lines()
        .filter(line -> line.startsWith(start))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException("a child ended without saying " + start))
        .substring(start.length())
        .strip();
  }

  void type(String line) throws IOException {
    process.getOutputStream().write((line + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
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
