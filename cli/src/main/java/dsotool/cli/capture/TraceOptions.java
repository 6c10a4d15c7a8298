package dsotool.cli.capture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.cli.io.CommandFailure;
import dsotool.ids.InputFile;
import dsotool.ids.pc.decoder.TracePoints;
import dsotool.instrument.frida.Frida;
import dsotool.instrument.record.Target;
import dsotool.instrument.record.TracePlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag {@code --trace}, and the search for the executable that it is about. */
final class TraceOptions {
  @Option(
      names = "--trace",
      arity = "0..1",
      fallbackValue = "",
      paramLabel = "EXE",
      description =
          "Also record how a 64-bit PC client reads each command, for 'report'. No value is"
              + " recorded. Default: the process's own executable.")
  @Nullable String executable;

  /** Null without the flag. */
  @Nullable TracePlan plan(Target target, Frida frida, boolean local) throws IOException {
    if (executable == null) {
      return null;
    }
    Optional<Path> found =
        !executable.isEmpty()
            ? Optional.of(Path.of(executable))
            : local ? executableOf(target, frida) : Optional.empty();
    Path file =
        found.orElseThrow(
            () ->
                CommandFailure.badInput(
                    "the client's .exe was not found on this machine. Name it as --trace=EXE."));
    TracePoints points = TracePoints.of(InputFile.read(file));
    return new TracePlan(
        // A mapping goes by the name of the file itself, not of a link to it.
        String.valueOf(file.toRealPath().getFileName()),
        points.commands().stream()
            .map(
                each ->
                    new TracePlan.Command(
                        each.name(), each.id(), each.vtable(), each.decode(), each.trailer()))
            .toList(),
        points.readBits(),
        points.readBytes());
  }

  /** Under Wine the program is Wine's own, and the client is an argument or a mapped file. */
  private static Optional<Path> executableOf(Target target, Frida frida) throws IOException {
    if (target instanceof Target.Spawn spawn) {
      return firstExecutable(
          spawn.commandLine().stream(), Objects.requireNonNullElse(spawn.folder(), ""));
    }
    int pid = ((Target.Attach) target).pid(frida);
    Optional<String> program = ProcessHandle.of(pid).flatMap(process -> process.info().command());
    return firstExecutable(Stream.concat(program.stream(), mappedFiles(pid)), "");
  }

  private static Stream<String> mappedFiles(int pid) throws IOException {
    Path maps = Path.of("/proc/" + pid + "/maps");
    return Files.isReadable(maps)
        ? new String(Files.readAllBytes(maps), UTF_8)
            .lines()
            .map(line -> line.substring(Math.max(0, line.indexOf('/'))))
        : Stream.empty();
  }

  private static Optional<Path> firstExecutable(Stream<String> words, String folder) {
    return words
        .filter(word -> word.toLowerCase(Locale.ROOT).endsWith(".exe"))
        .flatMap(word -> fileAt(folder, word).stream())
        .findFirst();
  }

  private static Optional<Path> fileAt(String folder, String word) {
    try {
      return Optional.of(Path.of(folder).resolve(word)).filter(Files::isRegularFile);
    } catch (InvalidPathException noPath) {
      return Optional.empty();
    }
  }
}
