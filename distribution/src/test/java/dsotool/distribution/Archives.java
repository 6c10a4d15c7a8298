package dsotool.distribution;

import dsotool.testing.Judges;
import dsotool.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What {@code scripts/package} makes of the jar that this build has just made. */
final class Archives {
  private static final Path FOLDER = Project.root().resolve("distribution/target/archives");
  private static List<String> made;

  private Archives() {}

  /** Unpacks one with a program that is not Java's, and returns the folder that it holds. */
  static Path unpack(String ending, Path into) throws IOException {
    Judges.program("micromamba");
    if (made == null) {
      Path jar = Project.root().resolve("cli/target/dso-tool.jar");
      Project.require(Files.exists(jar), "the jar (mvn verify builds it)");
      made =
          Judges.run(
                  Project.root().resolve("scripts/package").toString(),
                  jar.toString(),
                  FOLDER.toString())
              .lines()
              .toList();
    }
    String archive = made.stream().filter(each -> each.endsWith(ending)).findFirst().orElseThrow();
    Judges.run(
        Judges.program("python3"),
        "-m",
        ending.endsWith(".zip") ? "zipfile" : "tarfile",
        "--extract",
        archive,
        into.toString());
    return into.resolve(
        Path.of(archive).getFileName().toString().replaceFirst("\\.(zip|tar.gz)$", ""));
  }
}
