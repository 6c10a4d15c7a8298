package dsotool.cli.options;

import dsotool.db.Nearest;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.layout.CommandDefinition;
import java.util.List;
import java.util.Optional;

/** Finds the command that a user means. */
public final class CommandNames {
  private CommandNames() {}

  /** By its name in any case, with or without "Command", or by its id as {@code 0x0071}. */
  public static Optional<CommandId> find(String typed, ClientBuild build) {
    return build.commands().entries().stream()
        .filter(
            command ->
                typed.equalsIgnoreCase(command.name())
                    || typed.equalsIgnoreCase(CommandDefinition.shortName(command.name()))
                    || typed.matches("(?i)0x0*" + Integer.toHexString(command.id())))
        .findFirst();
  }

  /** Empty, or a space and a question that names the nearest command. */
  public static String suggestion(String typed, ClientBuild build) {
    List<String> names =
        build.commands().entries().stream()
            .map(command -> CommandDefinition.shortName(command.name()))
            .toList();
    return (" " + Nearest.suggest(typed, names, "")).stripTrailing();
  }
}
