package dsotool.ids.ps2;

import dsotool.ids.InputFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * A little-endian MIPS ELF32 executable.
 *
 * @param loaded all that the loader copies from the file
 * @param code the executable sections; without section headers, whole segments
 */
record ElfImage(List<Region> loaded, List<Region> code) {
  /** The console has no more memory than this. */
  private static final int MAX_MEBIBYTES = 32;

  private static final int MAX_REGIONS = 256;
  private static final int CLASS_32_LITTLE_ENDIAN = 0x0101;
  private static final int MACHINE_MIPS = 8;
  private static final int PT_LOAD = 1;
  private static final int PF_EXECUTE = 1;
  private static final int SHT_PROGBITS = 1;
  private static final int SHF_ALLOC_EXECUTE = 6;
  private static final String ADVICE =
      " Name the PC client's .exe, or the executable in a PS2 disc's root, such as SLUS_208.24.";

  static ElfImage parse(InputFile file) {
    if (file.kind() != InputFile.Kind.ELF
        || file.number(4, 2) != CLASS_32_LITTLE_ENDIAN
        || file.number(18, 2) != MACHINE_MIPS) {
      throw file.refused("is not for the PS2 (32-bit little-endian MIPS)." + ADVICE);
    }
    List<Region> loaded = new ArrayList<>();
    List<Region> executable = new ArrayList<>();
    for (long header : table(file, 28, 42)) {
      if (file.number(header, 4) == PT_LOAD && file.number(header + 16, 4) > 0) {
        Region segment = region(file, header + 8, header + 4, header + 16);
        loaded.add(segment);
        if ((file.number(header + 24, 4) & PF_EXECUTE) != 0) {
          executable.add(segment);
        }
      }
    }
    if (loaded.isEmpty()) {
      throw file.refused("has nothing to load: it is not a linked program." + ADVICE);
    }
    List<Region> code = codeSections(file);
    if (code.isEmpty()) {
      code = executable.isEmpty() ? loaded : executable;
    }
    if (Math.max(loaded.size(), code.size()) > MAX_REGIONS) {
      throw file.refused("has more than " + MAX_REGIONS + " segments or code sections." + ADVICE);
    }
    if (Math.max(size(loaded), size(code)) > MAX_MEBIBYTES << 20) {
      throw file.refused("loads more than the PS2's " + MAX_MEBIBYTES + " MiB." + ADVICE);
    }
    return new ElfImage(loaded, code);
  }

  private static List<Region> codeSections(InputFile file) {
    List<Region> code = new ArrayList<>();
    for (long header : table(file, 32, 46)) {
      if (file.number(header + 4, 4) == SHT_PROGBITS
          && (file.number(header + 8, 4) & SHF_ALLOC_EXECUTE) == SHF_ALLOC_EXECUTE
          && file.number(header + 20, 4) > 0) {
        code.add(region(file, header + 12, header + 16, header + 20));
      }
    }
    return code;
  }

  /** The file offsets of the entries of a table whose place and shape the ELF header gives. */
  private static List<Long> table(InputFile file, int offsetField, int entrySizeField) {
    long start = file.number(offsetField, 4);
    long entrySize = file.number(entrySizeField, 2);
    long count = start == 0 ? 0 : file.number(entrySizeField + 2, 2);
    file.require(start, entrySize * count);
    List<Long> entries = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      entries.add(start + i * entrySize);
    }
    return entries;
  }

  private static Region region(
      InputFile file, long addressField, long offsetField, long sizeField) {
    long offset = file.number(offsetField, 4);
    long size = file.number(sizeField, 4);
    file.require(offset, size);
    ByteBuffer bytes = ByteBuffer.wrap(file.bytes(), (int) offset, (int) size).slice();
    return new Region(file.number(addressField, 4), bytes.order(ByteOrder.LITTLE_ENDIAN));
  }

  private static long size(List<Region> regions) {
    return regions.stream().mapToLong(region -> region.bytes().limit()).sum();
  }
}
