package dsotool.ids.pc.rtti;

import static java.util.Comparator.comparingInt;

import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.x86.Arguments;
import dsotool.ids.pc.x86.CallReader;
import dsotool.ids.pc.x86.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Picks the functions that could be an Rtti constructor, from a few calls to each suspect. */
final class Shortlist {
  private static final int SAMPLE = 6;

  /** Once this many instructions have gone into hard looks, the lesser suspects get a glance. */
  private static final int STUDY_ALLOWANCE = 150_000;

  private final Program program;
  private final PeImage image;
  private final CallReader reader;
  private int studied;

  private Shortlist(Program program) {
    this.program = program;
    this.image = program.image();
    this.reader = new CallReader(program);
  }

  /** By function, the overload that its calls fit. */
  static Map<Long, Signature> of(Program program, Map<Long, List<Long>> callsBySuspect) {
    Shortlist shortlist = new Shortlist(program);
    List<Map.Entry<Long, List<Long>>> busiestFirst = new ArrayList<>(callsBySuspect.entrySet());
    busiestFirst.sort(comparingInt(suspect -> -suspect.getValue().size()));
    Map<Long, Signature> signatures = new TreeMap<>();
    for (Map.Entry<Long, List<Long>> suspect : busiestFirst) {
      shortlist.signatureOf(suspect.getValue()).ifPresent(s -> signatures.put(suspect.getKey(), s));
    }
    return signatures;
  }

  private Optional<Signature> signatureOf(List<Long> sites) {
    List<Arguments> sample = new ArrayList<>();
    int count = Math.min(SAMPLE, sites.size());
    for (int i = 0; i < count; i++) {
      look(sites.get(i * sites.size() / count)).ifPresent(sample::add);
    }
    // Many calls and never a parent: some other table of names.
    if (sites.size() > SAMPLE && sample.stream().noneMatch(this::namesAParent)) {
      return Optional.empty();
    }
    Signature best = null;
    int bestFit = 0;
    for (Signature signature : Signature.values()) {
      int fit = 0;
      for (Arguments arguments : sample) {
        fit += signature.fit(arguments, image);
      }
      if (fit > bestFit) {
        best = signature;
        bestFit = fit;
      }
    }
    return Optional.ofNullable(best);
  }

  private Optional<Arguments> look(long site) {
    Optional<Arguments> glance = reader.glance(site);
    if (studied > STUDY_ALLOWANCE || glance.filter(this::isSomethingElse).isPresent()) {
      return glance;
    }
    int before = program.instructionsDecoded();
    Optional<Arguments> arguments = reader.study(site, this::namesAParent, seen -> true);
    studied += program.instructionsDecoded() - before;
    return arguments;
  }

  /** With neither an object nor a name in sight, a harder look will not find a registration. */
  private boolean isSomethingElse(Arguments arguments) {
    return !image.isWritable(arguments.receiver().orElse(0))
        && Signature.nameIn(arguments, image) == null;
  }

  private boolean namesAParent(Arguments arguments) {
    for (Signature signature : Signature.values()) {
      if (signature.read(arguments, image).filter(type -> type.parent() != 0).isPresent()) {
        return true;
      }
    }
    return false;
  }
}
