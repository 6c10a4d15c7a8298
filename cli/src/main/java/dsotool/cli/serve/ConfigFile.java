package dsotool.cli.serve;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Toml;
import dsotool.db.Nearest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Fills in, from a TOML file with the flags' names, each flag that the command line left out. */
final class ConfigFile {
  private static final Set<String> NOT_SETTINGS = Set.of("--config", "--help", "--verbose");

  /** These name the same thing, so a flag for either overrides the file's word on both. */
  private static final Set<String> CLIENT_DATA = Set.of("--client", "--db");

  private final Path file;
  private final CommandSpec spec;

  private ConfigFile(Path file, CommandSpec spec) {
    this.file = file;
    this.spec = spec;
  }

  static void apply(Path file, CommandSpec spec) throws IOException {
    Toml.read(file).forEach(new ConfigFile(file, spec)::set);
  }

  private void set(String key, Object value) {
    String flag = "--" + key.toLowerCase(Locale.ROOT).replace('_', '-');
    OptionSpec option = spec.findOption(flag);
    if (option == null || NOT_SETTINGS.contains(flag)) {
      List<String> keys =
          spec.options().stream()
              .map(OptionSpec::longestName)
              .filter(name -> !NOT_SETTINGS.contains(name))
              .map(name -> name.substring(2))
              .toList();
      throw CommandFailure.badInput(
          file
              + ": unknown key "
              + key
              + ". "
              + Nearest.suggest(key, keys, "The keys are the flags of 'serve --help'."));
    }
    // A second command takes the value, so that it is converted exactly as a flag's would be.
    CommandLine scratch =
        new CommandLine(new ServeCommand()).setCaseInsensitiveEnumValuesAllowed(true);
    try {
      scratch.parseArgs(words(value).map(word -> flag + "=" + word).toArray(String[]::new));
    } catch (ParameterException e) {
      throw CommandFailure.badInput(file + ": " + key + ": " + e.getMessage());
    }
    ParseResult given = spec.commandLine().getParseResult();
    if ((CLIENT_DATA.contains(flag) ? CLIENT_DATA : Set.of(flag))
        .stream().noneMatch(given::hasMatchedOption)) {
      Object converted = scratch.getCommandSpec().findOption(flag).getValue();
      option.setValue(
          converted instanceof Path path ? file.toAbsolutePath().resolveSibling(path) : converted);
    }
  }

  private static Stream<String> words(Object value) {
    if (value instanceof Map<?, ?> table) {
      return table.entrySet().stream().map(entry -> entry.getKey() + "=" + entry.getValue());
    }
    return value instanceof List<?> list
        ? list.stream().map(String::valueOf)
        : Stream.of(value.toString());
  }
}
