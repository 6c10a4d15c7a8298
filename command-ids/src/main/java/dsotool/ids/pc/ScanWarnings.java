package dsotool.ids.pc;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Results that are kept, because real builds have them, but that deserve a second look. */
final class ScanWarnings {
  /** Keeps a small client with scattered one-byte ids from being warned about. */
  private static final int SLACK = 256;

  private ScanWarnings() {}

  static List<String> among(List<FoundCommand> sortedById) {
    Stream<String> sharedIds =
        sharing(sortedById, FoundCommand::id)
            .map(group -> "%s share id 0x%04X.".formatted(names(group), group.get(0).id()));
    Stream<String> sharedNames =
        sharing(sortedById, FoundCommand::name)
            .map(group -> names(group) + " differ only by namespace, which tables will keep.");
    return Stream.of(sharedIds, sharedNames, outliers(sortedById))
        .flatMap(Function.identity())
        .toList();
  }

  private static Stream<List<FoundCommand>> sharing(
      List<FoundCommand> commands, Function<FoundCommand, Object> key) {
    return commands.stream()
        .collect(groupingBy(key, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .filter(group -> group.size() > 1);
  }

  private static String names(List<FoundCommand> group) {
    return group.stream().map(FoundCommand::qualified).collect(joining(" and "));
  }

  private static Stream<String> outliers(List<FoundCommand> sortedById) {
    if (sortedById.isEmpty()) {
      return Stream.empty();
    }
    int upperQuartile = sortedById.get((sortedById.size() - 1) * 3 / 4).id();
    return sortedById.stream()
        .filter(command -> command.id() > 2 * upperQuartile + SLACK)
        .map(
            command ->
                "%s has id 0x%04X, far beyond the others; it may never be sent."
                    .formatted(command.qualified(), command.id()));
  }
}
