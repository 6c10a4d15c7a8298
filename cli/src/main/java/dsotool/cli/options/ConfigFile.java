package dsotool.cli.options;

import static java.util.Objects.requireNonNull;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Toml;
import dsotool.db.Nearest;
import dsotool.files.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;

/**
 * Turns a TOML file, whose keys are the flags of {@code serve}, into the flags that the command
 * line left out. Another command takes those keys that it has flags for.
 */
public final class ConfigFile {
  public static final String FLAG = "--config";

  private static final Set<String> NOT_SETTINGS = Set.of(FLAG, "--help", "--verbose");

  /** These name the same thing, so a flag for one overrides the file's word on all. */
  private static final Set<String> CLIENT_DATA = Set.of("--client", "--db", "--sample");

  /** To another command these would mean something else. */
  private static final Set<String> ONLY_FOR_SERVE = Set.of("--capture", "--json", "--tier");

  private final Path file;
  private final ParseResult given;
  private final CommandSpec serve;
  private final List<String> typed;

  private ConfigFile(Path file, ParseResult root, ParseResult given) {
    this.file = file;
    this.given = given;
    serve = requireNonNull(root.commandSpec().subcommands().get("serve")).getCommandSpec();
    typed = root.originalArgs();
  }

  public static Optional<ConfigFile> namedIn(ParseResult root) {
    ParseResult last = root;
    while (last.hasSubcommand()) {
      last = last.subcommand();
    }
    return last.hasMatchedOption(FLAG) && !last.isUsageHelpRequested()
        ? Optional.of(new ConfigFile(last.matchedOption(FLAG).getValue(), root, last))
        : Optional.empty();
  }

  /** Runs the typed command again on a fresh command line, with the file's flags added. */
  public int execute(CommandLine fresh) {
    List<String> words = new ArrayList<>(typed);
    ParseResult whole;
    try {
      List<String> added = new ArrayList<>();
      for (Map.Entry<String, Object> setting : Toml.read(file).entrySet()) {
        added.addAll(flagsFor(setting.getKey(), setting.getValue()));
      }
      words.addAll(words.contains("--") ? words.indexOf("--") : words.size(), added);
      whole = fresh.parseArgs(words.toArray(String[]::new));
    } catch (ParameterException e) {
      String key =
          e.getArgSpec() instanceof OptionSpec option
              ? option.longestName().substring(2) + ": "
              : "";
      throw new ExecutionException(
          fresh, "", CommandFailure.badInput(file + ": " + key + e.getMessage()));
    } catch (IOException | RuntimeException e) {
      throw new ExecutionException(fresh, "", e);
    }
    return new RunLast().execute(whole);
  }

  private List<String> flagsFor(String key, Object value) throws IOException {
    String flag = "--" + key.toLowerCase(Locale.ROOT).replace('_', '-');
    if (serve.findOption(flag) == null || NOT_SETTINGS.contains(flag)) {
      List<String> keys =
          serve.options().stream()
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
    OptionSpec option = given.commandSpec().findOption(flag);
    boolean serving = given.commandSpec().name().equals(serve.name());
    if (option == null
        || (!serving
            && (ONLY_FOR_SERVE.contains(flag)
                || (flag.endsWith("-port") && value.toString().equals("0"))))
        || (CLIENT_DATA.contains(flag) ? CLIENT_DATA : Set.of(flag))
            .stream().anyMatch(given::hasMatchedOption)) {
      return List.of();
    }
    List<String> flags = new ArrayList<>();
    for (String word : words(value)) {
      flags.add(
          flag
              + "="
              + (Arrays.asList(option.auxiliaryTypes()).contains(Path.class)
                  ? pathOf(flag, word)
                  : word));
    }
    return flags;
  }

  /** A service restarts with the same file, so each run records under a name of its own. */
  private Path pathOf(String flag, String word) throws IOException {
    Path path = file.toAbsolutePath().resolveSibling(word);
    return flag.equals("--capture") ? OutputFile.freeName(path) : path;
  }

  private static List<String> words(Object value) {
    if (value instanceof Map<?, ?> table) {
      return table.entrySet().stream()
          .map(entry -> entry.getKey() + "=" + entry.getValue())
          .toList();
    }
    return value instanceof List<?> list
        ? list.stream().map(String::valueOf).toList()
        : List.of(value.toString());
  }
}
