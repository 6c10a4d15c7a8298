package dsotool.ids.pc.rtti;

import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.pe.Section;
import dsotool.ids.pc.x86.Getters;
import dsotool.ids.pc.x86.Program;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/** The vtables of registered classes, known by slot 0: {@code GetRtti} returns the class's Rtti. */
public final class Vtables {
  /** Any four bytes of a large 32-bit image may point at a getter; four code pointers do not. */
  private static final int MIN_SLOTS = 4;

  /** Even unoptimised, a getter has loaded its result this many bytes in. */
  private static final int GETTER_LENGTH = 40;

  private static final int CHUNK = 1 << 12;

  private final Program program;
  private final PeImage image;
  private final Set<Long> classes;
  private final int minSlots;
  private final Map<Long, Long> ownerByVtable = new HashMap<>();
  private final Map<Long, List<Long>> vtablesByOwner = new HashMap<>();

  /** File offsets of the code that lies just before a mention of an Rtti object. */
  private final BitSet mayBeGetter = new BitSet();

  /** Finds the vtables of these Rtti objects, of which {@code slotsNeeded} slots will be read. */
  public Vtables(Program program, CodeIndex index, Set<Long> classes, int slotsNeeded) {
    this.program = program;
    this.image = program.image();
    this.classes = classes;
    this.minSlots = Math.min(MIN_SLOTS, slotsNeeded);
    for (List<Long> sites : index.mentionsOf(classes).values()) {
      for (long site : sites) {
        int offset = offsetOfCode(site);
        mayBeGetter.set(Math.max(0, offset - GETTER_LENGTH), Math.max(0, offset));
      }
    }
    // A linker may merge read-only data into the code, but hardly ever does.
    image.sections().stream().filter(section -> !section.executable()).forEach(this::search);
    if (ownerByVtable.isEmpty()) {
      image.sections().stream().filter(Section::executable).forEach(this::search);
    }
  }

  /** The vtables that claim to be of this class. A subclass without an Rtti makes a second. */
  public List<Long> of(long rtti) {
    return vtablesByOwner.getOrDefault(rtti, List.of());
  }

  /** The class that a vtable claims to be of. */
  public OptionalLong ownerOf(long vtable) {
    Long owner = ownerByVtable.get(vtable);
    return owner == null ? OptionalLong.empty() : OptionalLong.of(owner);
  }

  /** The function in a slot; empty if the table has ended by then. */
  public OptionalLong function(long vtable, int slot) {
    OptionalLong owner = ownerOf(vtable);
    for (int i = 0; i <= slot; i++) {
      // Nothing lies between one table and the next.
      OptionalLong ownerHere = ownerOf(vtable + (long) i * image.pointerSize());
      if (!image.isCode(entry(vtable, i)) || (ownerHere.isPresent() && !ownerHere.equals(owner))) {
        return OptionalLong.empty();
      }
    }
    return OptionalLong.of(program.behindThunks(entry(vtable, slot)));
  }

  private long entry(long vtable, int slot) {
    return image.read(vtable + (long) slot * image.pointerSize(), image.pointerSize()).orElse(0);
  }

  private void search(Section section) {
    int end = section.offsetOf(section.storedEnd()) - image.pointerSize() + 1;
    for (int from = section.fileOffset(); from < end; from += CHUNK) {
      search(section, from, Math.min(from + CHUNK, end));
    }
  }

  private void search(Section section, int from, int to) {
    for (int offset = from; offset < to; offset += image.pointerSize()) {
      long pointer = image.file().number(offset, image.pointerSize());
      if (image.isCode(pointer)) {
        consider(section.addressOf(offset), pointer);
      }
    }
  }

  private void consider(long vtable, long firstSlot) {
    int getter = offsetOfCode(program.behindThunks(firstSlot));
    // A getter that only calls another, as unoptimised code may, is left to the creator route.
    if (getter < 0 || !mayBeGetter.get(getter) || function(vtable, minSlots - 1).isEmpty()) {
      return;
    }
    long rtti = Getters.pointerFrom(program, firstSlot).orElse(0);
    if (classes.contains(rtti)) {
      ownerByVtable.put(vtable, rtti);
      vtablesByOwner.computeIfAbsent(rtti, owner -> new ArrayList<>()).add(vtable);
    }
  }

  private int offsetOfCode(long address) {
    Section section = image.sectionAt(address);
    return section != null && image.isCode(address) ? section.offsetOf(address) : -1;
  }
}
