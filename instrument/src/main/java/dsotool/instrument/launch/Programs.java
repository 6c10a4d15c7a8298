package dsotool.instrument.launch;

import dsotool.instrument.InstrumentException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a program is, and where it must be started. */
public final class Programs {
  /** Matched as text, since the path may be one of another machine. */
  private static final Pattern IN_DLCACHE = Pattern.compile("(?i)(.+)[\\\\/]dlcache[\\\\/][^\\\\/]+");

  private Programs() {}

  /** The full path of a program on this machine. Frida does not search PATH. */
  public static String locate(String program) {
    Path found =
        existing(program)
            .orElseThrow(
                () -> new InstrumentException("there is no program " + program + ". Give its path after --spawn."));
    if (!Files.isExecutable(found)) {
      throw new InstrumentException(found + ": permission denied. Make it executable, as with chmod +x.");
    }
    return found.toString();
  }

  /** The PC client exits at once unless it starts in the folder above its {@code dlcache}. */
  public static Optional<String> requiredFolder(String program) {
    Matcher inCache = IN_DLCACHE.matcher(program);
    return inCache.matches() ? Optional.of(inCache.group(1)) : Optional.empty();
  }

  private static Optional<Path> existing(String program) {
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
