package dsotool.cli.layouts;

import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.LayoutPrinter;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One layout that is in force in a build, and who sends by it. */
record ListedLayout(CommandId id, CommandDefinition definition, Set<Side> senders) {
  /** In the order of their ids. A layout whose command has no id in the build is left out. */
  static List<ListedLayout> allOf(ClientBuild build) {
    Map<CommandDefinition, Set<Side>> senders = new LinkedHashMap<>();
    for (Side side : Side.values()) {
      for (CommandDefinition command : build.layouts().commands(side)) {
        senders.computeIfAbsent(command, each -> EnumSet.noneOf(Side.class)).add(side);
      }
    }
    return senders.entrySet().stream()
        .flatMap(
            each ->
                build
                    .idOf(each.getKey())
                    .map(id -> new ListedLayout(id, each.getKey(), each.getValue()))
                    .stream())
        .sorted(Comparator.comparingInt(each -> each.id.id()))
        .toList();
  }

  String name() {
    return definition.name();
  }

  /** With the records that the printer has not written yet. */
  String print(LayoutPrinter printer) {
    return printer.command(name(), senders);
  }
}
