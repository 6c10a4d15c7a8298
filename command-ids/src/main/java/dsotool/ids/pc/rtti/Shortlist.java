package dsotool.ids.pc.rtti;

import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.x86.Arguments;
import dsotool.ids.pc.x86.CallReader;
import dsotool.ids.pc.x86.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Picks the functions that could be an Rtti constructor, from a few calls to each suspect. */
final class Shortlist {
  private static final int SAMPLE = 6;

  // Allowances in instructions. A small program is studied to the last suspect; in a large one
  // the weak suspects are thousands, and the constructor is never among them.
  private static final int ALLOWANCE_FOR_STUDY = 30_000;
  private static final int ALLOWANCE_FOR_STRONG_SUSPECTS = 500_000;

  private final Program program;
  private final PeImage image;
  private final CallReader reader;

  private Shortlist(Program program) {
    this.program = program;
    this.image = program.image();
    this.reader = new CallReader(program);
  }

  /** By function, the overload that its calls fit. */
  static Map<Long, Signature> of(Program program, List<Suspect> likeliestFirst) {
    Shortlist shortlist = new Shortlist(program);
    Map<Long, Signature> signatures = new TreeMap<>();
    for (Suspect suspect : likeliestFirst) {
      int allowance = suspect.isStrong() ? ALLOWANCE_FOR_STRONG_SUSPECTS : ALLOWANCE_FOR_STUDY;
      if (program.instructionsDecoded() > allowance) {
        break;
      }
      Signature signature = shortlist.signatureOf(suspect.sites());
      if (signature != null) {
        signatures.put(suspect.function(), signature);
      }
    }
    return signatures;
  }

  private @Nullable Signature signatureOf(List<Long> sites) {
    List<Arguments> sample = new ArrayList<>();
    int count = Math.min(SAMPLE, sites.size());
    for (int i = 0; i < count; i++) {
      look(sites.get(i * sites.size() / count)).ifPresent(sample::add);
    }
    // Many calls and never a parent: some other table of names.
    if (sites.size() > SAMPLE && sample.stream().noneMatch(this::namesAParent)) {
      return null;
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
    return best;
  }

  private Optional<Arguments> look(long site) {
    Optional<Arguments> glance = reader.glance(site);
    boolean worthStudy =
        program.instructionsDecoded() <= ALLOWANCE_FOR_STUDY
            && (glance.isEmpty() || !isSomethingElse(glance.get()));
    return worthStudy ? reader.study(site, this::namesAParent, seen -> true) : glance;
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
