package dsotool.ids.pc;

import dsotool.protocol.pc.build.CommandId;
import java.util.List;

/**
 * The outcome of scanning a client.
 *
 * @param machine {@code x86} or {@code x64}
 * @param classCount how many classes of any kind are registered
 * @param root the base class of the commands
 * @param streamVtable that of the class RakNetStream; 0 if there is none
 * @param commands sorted by id
 * @param excluded classes that look like commands and are not
 * @param unresolved commands whose id cannot be read with certainty
 */
public record ClientIds(
    String machine,
    int classCount,
    String root,
    long streamVtable,
    List<FoundCommand> commands,
    List<SetAside> excluded,
    List<SetAside> unresolved) {

  /** The commands as {@link IdTables} would load them. */
  public List<CommandId> table() {
    return IdTables.withBareNames(
        commands.stream()
            .map(command -> new CommandId(command.qualified(), command.id(), command.hasActor()))
            .toList());
  }

  /** Oddities among the commands, a sentence each. */
  public List<String> warnings() {
    return ScanWarnings.among(commands);
  }
}
