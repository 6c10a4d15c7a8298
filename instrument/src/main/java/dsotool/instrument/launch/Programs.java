package dsotool.instrument.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.instrument.InstrumentException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a program is, and where it must be started. */
public final class Programs {
  /** Matched as text, since the path may be one of another machine. */
  private static final Pattern IN_DLCACHE =
      Pattern.compile("(?i)(.+)[\\\\/]dlcache[\\\\/][^\\\\/]+");

  private static final Pattern SHEBANG = Pattern.compile("#!(.+)");
  private static final int SHEBANG_BYTES = 256;

  private Programs() {}

  /** The full path of a program on this machine. Frida does not search PATH. */
  public static String locate(String program) {
    Path found =
        existing(program)
            .orElseThrow(
                () ->
                    new InstrumentException(
                        "there is no program " + program + ". Give its path after --spawn."));
    if (!Files.isExecutable(found)) {
      throw new InstrumentException(
          found + ": permission denied. Make it executable, as with chmod +x.");
    }
    return found.toString();
  }

  /**
   * What runs a script, by its {@code #!} line; nothing for a binary, which is all Frida starts.
   */
  public static List<String> interpreterOf(String program) throws IOException {
    try (InputStream in = Files.newInputStream(Path.of(program))) {
      Matcher line = SHEBANG.matcher(new String(in.readNBytes(SHEBANG_BYTES), UTF_8));
      return line.lookingAt() ? List.of(line.group(1).strip().split("\\s+", 2)) : List.of();
    }
  }

  /** The PC client exits at once unless it starts in the folder above its {@code dlcache}. */
  public static Optional<String> requiredFolder(String program) {
    Matcher inCache = IN_DLCACHE.matcher(program);
    return inCache.matches() ? Optional.of(inCache.group(1)) : Optional.empty();
  }

  /** A file by its path, or a program on PATH. */
  public static Optional<Path> existing(String program) {
    boolean isBareName = program.indexOf('/') < 0 && program.indexOf('\\') < 0;
    String searched = isBareName ? System.getenv().getOrDefault("PATH", "") : "";
    return Stream.concat(Stream.of(""), Arrays.stream(searched.split(File.pathSeparator, -1)))
        .flatMap(folder -> Stream.concat(pathOf(folder, program), pathOf(folder, program + ".exe")))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  private static Stream<Path> pathOf(String folder, String name) {
    try {
      return Stream.of(Path.of(folder, name).toAbsolutePath().normalize());
    } catch (InvalidPathException e) {
      return Stream.empty();
    }
  }
}
