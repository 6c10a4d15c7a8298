package dsotool.ids.pc;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.joining;

import dsotool.ids.InputFile;
import dsotool.ids.pc.rtti.Registration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Picks the base class of the network commands. */
final class CommandRoot {
  private static final String USUAL_NAME = "Network::Command";
  private static final int MIN_PERCENT_NAMED_COMMAND = 80;
  private static final int SUGGESTIONS = 3;

  private final InputFile file;
  private final ClassTree tree;
  private final Map<Long, Long> commandCounts = new HashMap<>();

  CommandRoot(InputFile file, ClassTree tree) {
    this.file = file;
    this.tree = tree;
  }

  Registration choose(@Nullable String wanted) {
    if (wanted != null) {
      return named(wanted)
          .or(() -> withBareName(wanted))
          .orElseThrow(() -> file.refused("registers no single class " + wanted + ". " + advice()));
    }
    return named(USUAL_NAME)
        .filter(tree::hasSubclasses)
        .or(this::inferred)
        .orElseThrow(
            () ->
                file.refused("registers Nebula3 classes, but no family of commands. " + advice()));
  }

  private Optional<Registration> named(String name) {
    return tree.all().stream().filter(type -> type.name().equals(name)).findFirst();
  }

  private Optional<Registration> withBareName(String name) {
    List<Registration> matches =
        tree.all().stream().filter(type -> ClassNames.bare(type.name()).equals(name)).toList();
    return matches.size() == 1 ? Optional.of(matches.get(0)) : Optional.empty();
  }

  private Optional<Registration> inferred() {
    List<Registration> families = tree.all().stream().filter(this::headsAFamily).toList();
    Set<Long> tooWide = new HashSet<>();
    for (Registration inner : families) {
      for (Registration outer : tree.ancestors(inner)) {
        if (givesWayTo(outer, inner)) {
          tooWide.add(outer.rtti());
        }
      }
    }
    return families.stream()
        .filter(type -> !tooWide.contains(type.rtti()))
        .max(comparingInt(type -> tree.descendants(type).size()));
  }

  private boolean headsAFamily(Registration type) {
    long members = tree.descendants(type).stream().filter(this::mayHaveInstances).count();
    long commands = commandsBelow(type);
    return commands > 0 && 100 * commands >= MIN_PERCENT_NAMED_COMMAND * members;
  }

  /**
   * Where commands are most of a program, even the base of all classes heads a family. It gives way
   * to a subclass that holds the bulk of them; any other class, only to one that holds them all.
   */
  private boolean givesWayTo(Registration outer, Registration inner) {
    if (outer.name().contains("Command")) {
      return false;
    }
    if (outer.parent() == 0 && (outer.hasCreator() || outer.name().endsWith("RefCounted"))) {
      return 2 * commandsBelow(inner) >= commandsBelow(outer);
    }
    return commandsBelow(inner) == commandsBelow(outer);
  }

  private long commandsBelow(Registration type) {
    return commandCounts.computeIfAbsent(
        type.rtti(),
        rtti ->
            tree.descendants(type).stream()
                .filter(
                    below -> mayHaveInstances(below) && ClassNames.soundsLikeCommand(below.name()))
                .count());
  }

  private boolean mayHaveInstances(Registration type) {
    return type.hasCreator() || !tree.hasSubclasses(type);
  }

  private String advice() {
    String likely =
        tree.all().stream()
            .filter(type -> commandsBelow(type) > 0)
            .sorted(comparingLong(this::commandsBelow).reversed())
            .limit(SUGGESTIONS)
            .map(Registration::name)
            .collect(joining(", "));
    return "Name their base class with --root"
        + (likely.isEmpty() ? "." : ", such as " + likely + ".");
  }
}
