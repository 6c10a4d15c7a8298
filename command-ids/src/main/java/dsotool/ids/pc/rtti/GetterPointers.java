package dsotool.ids.pc.rtti;

import dsotool.ids.InputFile;
import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.pe.Section;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** Finds, without decoding, the pointers that may lead to the {@code GetRtti} of some class. */
final class GetterPointers {
  /** Even unoptimised, a getter has loaded its result this many bytes in. */
  private static final int GETTER_LENGTH = 40;

  private static final int CHUNK = 1 << 10;

  private final PeImage image;
  private final BitSet mayBeGetter;

  GetterPointers(PeImage image, CodeIndex index, Set<Long> classes) {
    this.image = image;
    this.mayBeGetter = new BitSet(image.size());
    for (Edges.Edge mention : index.globals().into(classes)) {
      int site = image.indexOf(mention.site());
      mayBeGetter.set(Math.max(0, site - GETTER_LENGTH), site + 1);
    }
    // The thunks of incremental linking.
    for (Edges.Edge jump : index.calls().into(mayBeGetter)) {
      mayBeGetter.set(image.indexOf(jump.site()));
    }
  }

  /** The addresses of such pointers in a section. */
  List<Long> in(Section section) {
    List<Long> found = new ArrayList<>();
    int end = section.offsetOf(section.storedEnd()) - image.pointerSize() + 1;
    for (int from = section.fileOffset(); from < end; from += CHUNK) {
      int to = Math.min(from + CHUNK, end);
      for (int at = next(from, to); at < to; at = next(at + image.pointerSize(), to)) {
        found.add(section.addressOf(at));
      }
    }
    return found;
  }

  /** The low half of a pointer is enough for a first sieve. */
  private int next(int from, int to) {
    InputFile file = image.file();
    int start = (int) image.start();
    int step = image.pointerSize();
    for (int at = from; at < to; at += step) {
      int index = file.int32(at) - start;
      if (index >= 0 && mayBeGetter.get(index)) {
        return at;
      }
    }
    return to;
  }
}
