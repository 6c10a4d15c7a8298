package dsotool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.testing.Judges;
import dsotool.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Java judges the flags that {@code ./dso-tool} gives it: it prints them, or refuses to start. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));

  @TempDir Path root;

  @BeforeEach
  void unpack() throws IOException {
    Files.copy(Project.root().resolve("dso-tool"), root.resolve("dso-tool"));
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    // Any class with a main method will do, since a dry run never calls it.
    manifest.getMainAttributes().putValue("Main-Class", "com.sun.tools.javac.Main");
    Path jar = Files.createDirectory(root.resolve("lib")).resolve("dso-tool.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
  }

  @ParameterizedTest
  @CsvSource({"serve, '', NewRatio=1", "decode, -XX:-UseSerialGC -XX:+UseG1GC, +UseG1GC"})
  void itsFlagsGoWithTheUsersOwn(String command, String options, String expected) {
    assertThat(flags(command, options)).contains("-XX:" + expected);
  }

  @Test
  void bothLaunchersGiveTheSameFlags() throws IOException {
    assertThat(flagsIn("dso-tool.cmd")).isNotEmpty().isEqualTo(flagsIn("dso-tool"));
  }

  private static List<String> flagsIn(String launcher) throws IOException {
    return Pattern.compile("-XX:[\\w+=]+")
        .matcher(Files.readString(Project.root().resolve(launcher)))
        .results()
        .map(MatchResult::group)
        .toList();
  }

  private String flags(String command, String options) {
    return Judges.run(
        "env",
        "JAVA_HOME=" + JAVA_HOME,
        "DSO_TOOL_JAVA_OPTS=" + options + " -XX:+PrintCommandLineFlags --dry-run",
        "sh",
        root.resolve("dso-tool").toString(),
        command);
  }
}
