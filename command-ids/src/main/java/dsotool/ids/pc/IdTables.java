package dsotool.ids.pc;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dsotool.ids.InputFile;
import dsotool.protocol.pc.build.CommandId;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Loads tables of command ids. */
public final class IdTables {
  private IdTables() {}

  /**
   * The commands in a JSON file, sorted by id: the output of {@code ids --json}, an id file of the
   * DSO-Reconstruction project, or a plain map from name to id.
   *
   * <p>Names lose their namespace, except where that would give one name two ids. Two commands may
   * share an id, as they do in real builds.
   *
   * @throws dsotool.ids.IdsException if the file is unreadable or is no such table
   */
  public static List<CommandId> read(Path file) {
    return read(
        InputFile.read(
            file,
            IdTableParser.MAX_MEBIBYTES,
            "So it is not an id table. " + IdTableParser.ADVICE));
  }

  public static List<CommandId> read(InputFile file) {
    return withBareNames(new IdTableParser(file).parse());
  }

  static List<CommandId> withBareNames(List<CommandId> qualified) {
    Map<String, Set<Integer>> idsByBareName =
        qualified.stream()
            .collect(
                groupingBy(
                    command -> ClassNames.bare(command.name()), mapping(CommandId::id, toSet())));
    Map<String, CommandId> byName = new LinkedHashMap<>();
    for (CommandId command : qualified) {
      String bare = ClassNames.bare(command.name());
      String name = idsByBareName.getOrDefault(bare, Set.of()).size() > 1 ? command.name() : bare;
      byName.putIfAbsent(name, new CommandId(name, command.id(), command.hasActor()));
    }
    return byName.values().stream()
        .sorted(Comparator.comparingInt(CommandId::id).thenComparing(CommandId::name))
        .toList();
  }
}
