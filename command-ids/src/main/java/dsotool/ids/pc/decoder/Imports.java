package dsotool.ids.pc.decoder;

import dsotool.ids.pc.cpu.Cpu;
import dsotool.ids.pc.cpu.Fault;
import dsotool.ids.pc.cpu.Ram;
import dsotool.ids.pc.pe.PeImage;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Stands in for the functions of other files. Those that only move bytes do so. */
final class Imports {
  private static final int MAX_BYTES = 1 << 16;
  private static final int HINT_BYTES = 2;

  private final PeImage image;
  private final Ram ram;
  private final Map<Long, String> names = new HashMap<>();

  Imports(PeImage image, Ram ram) {
    this.image = image;
    this.ram = ram;
  }

  /** Until the file is loaded, an import's pointer holds an ordinal or the offset of its name. */
  boolean isImport(long target) {
    return (target ^ Long.MIN_VALUE) >>> 16 == 0 || !nameOf(target).isEmpty();
  }

  /** Its result. Any function that is not known gives a zeroed block, as an allocator would. */
  long call(long target, Cpu cpu) {
    long first = cpu.get(Cpu.RCX);
    long second = cpu.get(Cpu.RDX);
    switch (nameOf(target)) {
      case "memcpy", "memmove" -> {
        ram.copy(first, second, bounded(cpu.get(Cpu.R8)));
        return first;
      }
      case "memset" -> {
        ram.fill(first, bounded(cpu.get(Cpu.R8)), second);
        return first;
      }
      case "strlen", "lstrlenA" -> {
        int length = 0;
        while (ram.load(first + length, 1) != 0) {
          length = bounded(length + 1L);
        }
        return length;
      }
      default -> {
        return ram.newBlock();
      }
    }
  }

  private String nameOf(long target) {
    if (target <= 0 || !image.spans(image.base() + target)) {
      return "";
    }
    return names.computeIfAbsent(
        target,
        offset -> {
          long name = image.base() + offset + HINT_BYTES;
          // The name of a C++ function starts with a question mark.
          return image.read(name, 1).orElse(0) == '?'
              ? "?"
              : Objects.requireNonNullElse(image.classNameAt(name), "");
        });
  }

  private static int bounded(long count) {
    if (Long.compareUnsigned(count, MAX_BYTES) > 0) {
      throw new Fault("a copy past the limit");
    }
    return (int) count;
  }
}
