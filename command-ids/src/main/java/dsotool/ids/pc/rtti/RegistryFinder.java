package dsotool.ids.pc.rtti;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.x86.Arguments;
import dsotool.ids.pc.x86.CallReader;
import dsotool.ids.pc.x86.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the registered classes. An Rtti object is filled at start-up, so all that the file holds is
 * the call to its constructor, and nothing says which function that is.
 *
 * <p>A few calls to each suspect are decoded. Where their arguments fit, all its calls are. The
 * constructor is then the function whose calls name each other's objects as parents.
 */
public final class RegistryFinder {
  private static final int MAX_CONSTRUCTORS = 16;
  private static final int MAX_CLASSES = 20_000;

  /** A function is given up once its calls that fit are this many fewer than those that do not. */
  private static final int PATIENCE = 64;

  private final PeImage image;
  private final CallReader reader;

  private RegistryFinder(Program program) {
    this.image = program.image();
    this.reader = new CallReader(program);
  }

  public static Registry find(Program program, CodeIndex index) {
    RegistryFinder finder = new RegistryFinder(program);
    Map<Long, Signature> shortlist = Shortlist.of(program, index.suspects());
    Map<Long, List<Long>> calls = new HashMap<>();
    for (Edges.Edge call : index.calls().into(shortlist.keySet())) {
      calls.computeIfAbsent(call.target(), callee -> new ArrayList<>()).add(call.site());
    }
    List<Registry> candidates = new ArrayList<>();
    calls.forEach(
        (callee, sites) ->
            candidates.add(finder.readAll(sites, requireNonNull(shortlist.get(callee)))));
    return candidates.stream()
        .sorted(comparingLong(Registry::links).thenComparing(r -> r.classes().size()).reversed())
        .limit(MAX_CONSTRUCTORS)
        .reduce(Registry::joinedBy)
        .orElse(Registry.EMPTY);
  }

  private Registry readAll(List<Long> sites, Signature signature) {
    Map<Long, Registration> classes = new LinkedHashMap<>();
    List<Registry.Unreadable> unreadable = new ArrayList<>();
    int balance = 0;
    for (long site : sites) {
      Optional<Arguments> arguments =
          reader.study(
              site, seen -> signature.read(seen, image).isPresent(), signature::hasItsNumbers);
      Registration type = arguments.flatMap(seen -> signature.read(seen, image)).orElse(null);
      if (type != null) {
        classes.putIfAbsent(type.rtti(), type);
        balance++;
      } else if (--balance < -PATIENCE) {
        return Registry.EMPTY;
      } else {
        arguments.flatMap(seen -> unreadable(site, seen)).ifPresent(unreadable::add);
      }
    }
    if (classes.size() > MAX_CLASSES) {
      throw image
          .file()
          .refused("registers more than " + MAX_CLASSES + " classes. Name the game's own client.");
    }
    return new Registry(classes, unreadable);
  }

  /** A call with neither name nor object is one overload handing its arguments to another. */
  private Optional<Registry.Unreadable> unreadable(long site, Arguments arguments) {
    String name = Signature.nameIn(arguments, image);
    return name == null && arguments.receiver().isEmpty()
        ? Optional.empty()
        : Optional.of(new Registry.Unreadable(site, requireNonNullElse(name, "?")));
  }
}
