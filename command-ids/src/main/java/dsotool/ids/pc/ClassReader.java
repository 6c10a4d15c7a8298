package dsotool.ids.pc;

import dsotool.ids.pc.FoundCommand.Route;
import dsotool.ids.pc.rtti.Registration;
import dsotool.ids.pc.rtti.Vtables;
import dsotool.ids.pc.x86.CreatorTrace;
import dsotool.ids.pc.x86.Getters;
import dsotool.ids.pc.x86.Program;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongFunction;

/** Answers questions about one class at a time from its vtable. */
final class ClassReader {
  private final Program program;
  private final Vtables vtables;
  private final ClassTree tree;
  private final ScanOptions options;
  private final Map<Long, VtableMatch> matches = new HashMap<>();

  ClassReader(Program program, Vtables vtables, ClassTree tree, ScanOptions options) {
    this.program = program;
    this.vtables = vtables;
    this.tree = tree;
    this.options = options;
  }

  VtableMatch vtableOf(Registration type) {
    return matches.computeIfAbsent(type.rtti(), rtti -> crossCheck(type));
  }

  /** What the function in the id slot returns. Linkers fold equal getters, so it names no class. */
  Optional<Long> constantOf(Registration type) {
    return agreed(type, this::constantIn);
  }

  /** The two functions that write and read the trailing actor id. */
  Optional<List<Long>> actorFunctionsOf(Registration type) {
    return agreed(
        type,
        vtable -> {
          OptionalLong writer = vtables.function(vtable, options.actorSlot());
          OptionalLong reader = vtables.function(vtable, options.actorSlot() + 1);
          return reader.isPresent()
              ? Optional.of(List.of(writer.getAsLong(), reader.getAsLong()))
              : Optional.empty();
        });
  }

  private VtableMatch crossCheck(Registration type) {
    List<Long> claimed = vtables.of(type.rtti());
    long built =
        type.hasCreator() ? CreatorTrace.vtableBuiltBy(program, type.creator()).orElse(0) : 0;
    if (vtables.function(built, 0).isEmpty()) {
      return claimed.isEmpty()
          ? new VtableMatch.Failed("neither GetRtti nor a creator leads to a vtable")
          : new VtableMatch.Found(claimed, Route.RTTI);
    }
    if (claimed.contains(built)) {
      return new VtableMatch.Found(List.of(built), Route.BOTH);
    }
    if (!claimed.isEmpty()) {
      return new VtableMatch.Failed(
          "the routes disagree: GetRtti leads to %s, the creator to %s"
              .formatted(describe(claimed.get(0)), describe(built)));
    }
    OptionalLong owner = vtables.ownerOf(built);
    return owner.isEmpty()
        ? new VtableMatch.Found(List.of(built), Route.CREATOR)
        : new VtableMatch.Failed(
            "the routes disagree: the creator leads to %s, whose GetRtti is that of %s"
                .formatted(describe(built), tree.nameOf(owner.getAsLong())));
  }

  private String describe(long vtable) {
    return "vtable 0x%x".formatted(vtable)
        + constantIn(vtable).map(" (constant 0x%04X)"::formatted).orElse("");
  }

  private Optional<Long> constantIn(long vtable) {
    OptionalLong getter = vtables.function(vtable, options.idSlot());
    OptionalLong constant =
        getter.isPresent() ? Getters.numberFrom(program, getter.getAsLong()) : getter;
    return constant.isPresent() ? Optional.of(constant.getAsLong()) : Optional.empty();
  }

  private <T> Optional<T> agreed(Registration type, LongFunction<Optional<T>> question) {
    if (!(vtableOf(type) instanceof VtableMatch.Found found)) {
      return Optional.empty();
    }
    Optional<T> answer = question.apply(found.vtables().get(0));
    for (long other : found.vtables().subList(1, found.vtables().size())) {
      if (!question.apply(other).equals(answer)) {
        return Optional.empty();
      }
    }
    return answer;
  }
}
