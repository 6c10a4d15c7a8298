package dsotool.cli.convert;

import dsotool.captures.redact.pc.KeptCommands;
import dsotool.captures.view.Filter;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.options.BuildOptions;
import dsotool.db.Nearest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Option;

/** The flags that say whether a capture is redacted, and what is spared. */
final class RedactOptions {
  @Option(
      names = "--redact",
      description =
          "Replace ids, names, chat, passwords, keys, MACs and public addresses at equal length,"
              + " and zero or drop what cannot be decoded.")
  boolean redact;

  @Option(
      names = "--keep",
      paramLabel = "COMMAND",
      split = ",",
      description =
          "With --redact: keep this command's undecoded bits, and so the rest of its batch, less"
              + " the secrets, names and ids that the capture names. A name, or an id such as"
              + " 0x7F00.")
  List<String> keep = new ArrayList<>();

  KeptCommands kept(BuildOptions builds) {
    if (keep.isEmpty()) {
      return KeptCommands.NONE;
    }
    if (!redact) {
      throw CommandFailure.badInput(
          "--keep does nothing without --redact. Add that, or leave it out.");
    }
    List<String> known =
        builds.candidates().stream()
            .flatMap(build -> build.commands().entries().stream())
            .map(command -> command.name().replaceFirst("(?<=.)Command$", ""))
            .distinct()
            .toList();
    Set<String> names = new HashSet<>();
    Set<Long> ids = new HashSet<>();
    for (String typed : keep) {
      String plain = Filter.plain(typed);
      if (Filter.plain(known).contains(plain)) {
        names.add(plain);
      } else if (plain.matches("0x\\p{XDigit}{1,4}|\\p{XDigit}{4}")) {
        ids.add(Long.parseLong(plain.replace("0x", ""), 16));
      } else {
        throw CommandFailure.badInput(
            "--keep: there is no command %s. %s"
                .formatted(
                    typed,
                    Nearest.suggest(
                        typed,
                        known,
                        "Give a name as 'dso-tool decode' prints it, or an id such as 0x7F00.")));
      }
    }
    return new KeptCommands(names, ids);
  }
}
