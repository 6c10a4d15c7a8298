package dsotool.cli.layouts;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.BuildOptions;
import dsotool.cli.options.CommandNames;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.LayoutPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Prints layouts in the notation. */
@Command(
    name = "show",
    description =
        "Print layouts in the notation that --layouts reads, with the records that they use.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  dso-tool layouts show Hit",
      "  dso-tool layouts show CharacterSelection --build rel261-219 > mine.layouts"
    })
final class ShowLayoutsCommand implements Callable<Integer> {
  @Parameters(paramLabel = "COMMAND", description = "Names, or ids such as 0x006B. Default: all.")
  List<String> wanted = new ArrayList<>();

  @Mixin BuildOptions builds;
  @Mixin Output output;

  @Override
  public Integer call() {
    List<ClientBuild> candidates = builds.candidates();
    // Some commands exist only in later builds.
    ClientBuild build =
        candidates.stream()
            .filter(
                each -> wanted.stream().allMatch(typed -> each.commands().find(typed).isPresent()))
            .findFirst()
            .orElse(candidates.get(candidates.size() - 1));
    List<ListedLayout> all = ListedLayout.allOf(build);
    List<ListedLayout> shown =
        wanted.isEmpty()
            ? all
            : wanted.stream()
                .flatMap(typed -> named(typed, build, all).stream())
                .distinct()
                .toList();
    if (output.json()) {
      output.printJson(
          Json.object(
              "build",
              build.name(),
              "commands",
              shown.stream().map(each -> toJson(each, build)).toList()));
    } else {
      output.line("# Build " + build.name() + ".");
      LayoutPrinter printer = new LayoutPrinter(build.layouts());
      shown.forEach(each -> ("\n" + each.print(printer)).lines().forEach(output::line));
    }
    candidates
        .subList(candidates.indexOf(build) + 1, candidates.size())
        .forEach(other -> noteDifferences(shown, build, other));
    return Exit.DONE;
  }

  private static List<ListedLayout> named(String typed, ClientBuild build, List<ListedLayout> all) {
    CommandId id =
        build
            .commands()
            .find(typed)
            .orElseThrow(
                () ->
                    CommandFailure.badInput(
                        "no command is called "
                            + typed
                            + "."
                            + CommandNames.suggestion(typed, build)));
    List<ListedLayout> found = all.stream().filter(each -> each.id().equals(id)).toList();
    if (found.isEmpty()) {
      String name = CommandDefinition.shortName(id.name());
      throw CommandFailure.failed(
          "%s (0x%04X) has no layout yet. Write 'command %s server = FIELDS' in a file, and give it with --layouts."
              .formatted(name, id.id(), name));
    }
    return found;
  }

  /** A layout that is copied from the wrong build would lock that build's clients out. */
  private void noteDifferences(List<ListedLayout> shown, ClientBuild build, ClientBuild other) {
    List<String> differing =
        shown.stream()
            .filter(
                each ->
                    !each.print(new LayoutPrinter(build.layouts()))
                        .equals(each.print(new LayoutPrinter(other.layouts()))))
            .map(ListedLayout::name)
            .distinct()
            .toList();
    if (!differing.isEmpty()) {
      output.note(
          "With --build " + other.name() + ", these differ: " + String.join(", ", differing) + ".");
    }
  }

  private static Map<String, @Nullable Object> toJson(ListedLayout layout, ClientBuild build) {
    return Json.object(
        "name", layout.name(),
        "id", layout.id().id(),
        "from", LayoutPrinter.sender(layout.senders()),
        "hasActor",
            layout.senders().contains(Side.SERVER)
                && build.formOf(layout.definition(), Side.SERVER).actor() != null,
        "layout", layout.print(new LayoutPrinter(build.layouts())));
  }
}
