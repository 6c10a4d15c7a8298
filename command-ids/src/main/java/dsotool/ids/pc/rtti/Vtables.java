package dsotool.ids.pc.rtti;

import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.pe.Section;
import dsotool.ids.pc.x86.Getters;
import dsotool.ids.pc.x86.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/** The vtables of registered classes, known by slot 0: {@code GetRtti} returns the class's Rtti. */
public final class Vtables {
  /** Any four bytes of a large 32-bit image may point at a getter; four code pointers do not. */
  private static final int MIN_SLOTS = 4;

  private final Program program;
  private final PeImage image;
  private final Set<Long> classes;
  private final int minSlots;
  private final Map<Long, Long> ownerByVtable = new HashMap<>();
  private final Map<Long, List<Long>> vtablesByOwner = new HashMap<>();

  /** Finds the vtables of these Rtti objects, of which {@code slotsNeeded} slots will be read. */
  public Vtables(Program program, CodeIndex index, Set<Long> classes, int slotsNeeded) {
    this.program = program;
    this.image = program.image();
    this.classes = classes;
    this.minSlots = Math.min(MIN_SLOTS, slotsNeeded);
    GetterPointers pointers = new GetterPointers(image, index, classes);
    search(pointers, /* inCode= */ false);
    // A linker may merge read-only data into the code, but hardly ever does.
    if (ownerByVtable.isEmpty()) {
      search(pointers, /* inCode= */ true);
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

  private void search(GetterPointers pointers, boolean inCode) {
    for (Section section : image.sections()) {
      if (section.executable() == inCode) {
        for (long vtable : pointers.in(section)) {
          consider(vtable);
        }
      }
    }
  }

  private void consider(long vtable) {
    for (int slot = 0; slot < minSlots; slot++) {
      if (!image.isCode(entry(vtable, slot))) {
        return;
      }
    }
    long rtti = Getters.pointerFrom(program, entry(vtable, 0)).orElse(0);
    if (classes.contains(rtti)) {
      ownerByVtable.put(vtable, rtti);
      vtablesByOwner.computeIfAbsent(rtti, owner -> new ArrayList<>()).add(vtable);
    }
  }
}
