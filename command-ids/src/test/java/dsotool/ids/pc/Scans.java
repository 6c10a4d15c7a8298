package dsotool.ids.pc;

import static java.util.stream.Collectors.toMap;

import dsotool.ids.InputFile;
import dsotool.testing.clients.WindowsBuild;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** What the scanner's tests share. */
final class Scans {
  private Scans() {}

  static Stream<WindowsBuild> atBothWidths(String... optimisations) {
    return Stream.of(optimisations)
        .flatMap(level -> Stream.of(new WindowsBuild(64, level), new WindowsBuild(32, level)));
  }

  static ClientIds scan(Path executable) {
    return ClientScanner.scan(InputFile.read(executable), ScanOptions.USUAL);
  }

  static Map<String, Integer> ids(ClientIds found) {
    return found.commands().stream().collect(toMap(FoundCommand::qualified, FoundCommand::id));
  }
}
