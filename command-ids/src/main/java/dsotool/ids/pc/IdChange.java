package dsotool.ids.pc;

import static java.util.stream.Collectors.toSet;

import dsotool.protocol.pc.build.CommandId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How one command differs between two builds.
 *
 * @param before null if it was added
 * @param after null if it was removed
 */
public record IdChange(
    String name, Kind kind, @Nullable CommandId before, @Nullable CommandId after) {

  /** What happened. A command whose id and actor flag both changed has moved. */
  public enum Kind {
    MOVED,
    ACTOR,
    ADDED,
    REMOVED,
    /** The class is still there, but its id could not be read. */
    UNRESOLVED
  }

  /** The differences in the order of the new ids, followed by the commands that have none. */
  public static List<IdChange> between(
      List<CommandId> old, List<CommandId> current, List<SetAside> unresolved) {
    Map<String, CommandId> unmatched = new LinkedHashMap<>();
    old.forEach(command -> unmatched.put(command.name(), command));
    List<IdChange> changes = new ArrayList<>();
    for (CommandId after : current) {
      CommandId before = unmatched.remove(after.name());
      if (before == null) {
        changes.add(new IdChange(after.name(), Kind.ADDED, null, after));
      } else if (before.id() != after.id()) {
        changes.add(new IdChange(after.name(), Kind.MOVED, before, after));
      } else if (actorDiffers(before, after)) {
        changes.add(new IdChange(after.name(), Kind.ACTOR, before, after));
      }
    }
    Set<String> unread = unresolved.stream().map(SetAside::name).collect(toSet());
    unmatched.forEach(
        (name, before) -> {
          Kind kind = unread.contains(ClassNames.bare(name)) ? Kind.UNRESOLVED : Kind.REMOVED;
          changes.add(new IdChange(name, kind, before, null));
        });
    return changes;
  }

  public boolean actorChanged() {
    return before != null && after != null && actorDiffers(before, after);
  }

  /** A table that is silent about the flag contradicts nothing. */
  private static boolean actorDiffers(CommandId before, CommandId after) {
    return before.hasActor() != null
        && after.hasActor() != null
        && !before.hasActor().equals(after.hasActor());
  }
}
