package dsotool.cli.serve;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The typed flags that a companion process should be given too. */
final class SharedFlags {
  private static final Set<String> OWN =
      Set.of("--tier", "--data", "--config", "--capture", "--console", "--json", "--verbose");

  private SharedFlags() {}

  static List<String> of(ParseResult typed) {
    List<String> words = new ArrayList<>();
    for (OptionSpec option : typed.matchedOptionsSet()) {
      String flag = option.longestName();
      if (OWN.contains(flag)) {
        continue;
      }
      if (option.getValue() instanceof Path path) {
        // The companion may be started in another folder.
        words.addAll(List.of(flag, path.toAbsolutePath().toString()));
      } else if (option.arity().max() == 0) {
        words.add(Boolean.TRUE.equals(option.getValue()) ? flag : flag + "=false");
      } else {
        option.originalStringValues().forEach(value -> words.addAll(List.of(flag, value)));
      }
    }
    return words;
  }
}
