package dsotool.cli.options;

import dsotool.db.Nearest;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.layout.CommandDefinition;
import java.util.List;

/** Helps with a misspelt command. */
public final class CommandNames {
  private CommandNames() {}

  /** Empty, or a space and a question that names the nearest command. */
  public static String suggestion(String typed, ClientBuild build) {
    List<String> names =
        build.commands().entries().stream()
            .map(command -> CommandDefinition.shortName(command.name()))
            .toList();
    return (" " + Nearest.suggest(typed, names, "")).stripTrailing();
  }
}
