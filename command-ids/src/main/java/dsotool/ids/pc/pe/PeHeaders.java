package dsotool.ids.pc.pe;

import dsotool.ids.IdsException;
import dsotool.ids.InputFile;
import java.util.ArrayList;
import java.util.List;

/** Parses the headers of a PE32 or PE32+ file. Sections are told apart by flags, not by names. */
public final class PeHeaders {
  private static final int SIGNATURE = 0x4550;
  private static final int MACHINE_X86 = 0x14C;
  private static final int MACHINE_X64 = 0x8664;
  private static final int MAGIC_PE32 = 0x10B;
  private static final int MAGIC_PE32_PLUS = 0x20B;
  private static final int MAX_SECTIONS = 96;
  private static final int MAX_MEBIBYTES = 256;
  private static final int SECTION_RECORD = 40;
  private static final long EXECUTE = 0x2000_0000L;
  private static final long WRITE = 0x8000_0000L;

  private PeHeaders() {}

  /** The image in a file that starts with {@code MZ}. */
  public static PeImage parse(InputFile file) {
    long header = file.number(0x3C, 4);
    if (file.number(header, 4) != SIGNATURE) {
      throw file.refused("has no PE header. Name the game's Windows client, dro_client64.exe.");
    }
    long machine = file.number(header + 4, 2);
    if (machine != MACHINE_X86 && machine != MACHINE_X64) {
      throw file.refused(
          "is built for machine type 0x%X. Name an x86 or x64 client.".formatted(machine));
    }
    boolean wide = machine == MACHINE_X64;
    long optional = header + 24;
    if (file.number(optional, 2) != (wide ? MAGIC_PE32_PLUS : MAGIC_PE32)) {
      throw damaged(file, "its optional header does not match its machine type");
    }
    long base = wide ? file.number(optional + 24, 8) : file.number(optional + 28, 4);
    if (base <= 0 || base >= 1L << 48) {
      throw damaged(file, "its image base is no address");
    }
    long table = optional + file.number(header + 20, 2);
    return new PeImage(
        file, wide ? 8 : 4, base, sections(file, base, table, file.number(header + 6, 2)));
  }

  private static List<Section> sections(InputFile file, long base, long table, long count) {
    if (count == 0 || count > MAX_SECTIONS) {
      throw damaged(file, "it claims " + count + " sections");
    }
    List<Section> sections = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      sections.add(section(file, base, table + (long) i * SECTION_RECORD));
    }
    for (int i = 1; i < count; i++) {
      if (sections.get(i).start() < sections.get(i - 1).start() + sections.get(i - 1).size()) {
        throw damaged(file, "its sections overlap or are out of order");
      }
    }
    Section last = sections.get(sections.size() - 1);
    if (last.start() + last.size() - base > MAX_MEBIBYTES << 20) {
      throw file.refused(
          "takes more than " + MAX_MEBIBYTES + " MiB once loaded. Name the game's own client.");
    }
    if (sections.stream().mapToLong(Section::storedSize).sum() > file.bytes().length) {
      throw damaged(file, "its sections hold more bytes than the file");
    }
    return sections;
  }

  private static Section section(InputFile file, long base, long record) {
    long virtualSize = file.number(record + 8, 4);
    long rawSize = file.number(record + 16, 4);
    long rawOffset = rawSize == 0 ? 0 : file.number(record + 20, 4);
    long flags = file.number(record + 36, 4);
    long size = virtualSize == 0 ? rawSize : virtualSize;
    file.require(rawOffset, rawSize);
    return new Section(
        base + file.number(record + 12, 4),
        size,
        (int) rawOffset,
        (int) Math.min(size, rawSize),
        (flags & EXECUTE) != 0,
        (flags & WRITE) != 0);
  }

  private static IdsException damaged(InputFile file, String how) {
    return file.refused("is damaged: " + how + ". Copy or download it again.");
  }
}
