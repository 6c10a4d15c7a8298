package dsotool.ids.pc.pe;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dsotool.ids.InputFile;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The memory of an executable before its first instruction has run. */
public final class PeImage {
  private static final int MAX_NAME_LENGTH = 200;

  private final InputFile file;
  private final int pointerSize;
  private final long base;
  private final Section[] sections;
  private final long start;
  private final long end;

  PeImage(InputFile file, int pointerSize, long base, List<Section> ascending) {
    this.base = base;
    this.file = file;
    this.pointerSize = pointerSize;
    this.sections = ascending.toArray(Section[]::new);
    Section last = sections[sections.length - 1];
    this.start = sections[0].start();
    this.end = last.start() + last.size();
  }

  public InputFile file() {
    return file;
  }

  /** 4 or 8. */
  public int pointerSize() {
    return pointerSize;
  }

  /** Where the file asks to be loaded. */
  public long base() {
    return base;
  }

  public List<Section> sections() {
    return List.of(sections);
  }

  /** The address of the first section. */
  public long start() {
    return start;
  }

  /** Bytes from the start of the first section to the end of the last. */
  public int size() {
    return indexOf(end);
  }

  /** An address of the image as a small number, for packed tables. */
  public int indexOf(long address) {
    return (int) (address - start);
  }

  /** A quick test that rules out most numbers as addresses. */
  public boolean spans(long address) {
    return address >= start && address < end;
  }

  public @Nullable Section sectionAt(long address) {
    if (spans(address)) {
      for (Section section : sections) {
        if (section.contains(address)) {
          return section;
        }
      }
    }
    return null;
  }

  public boolean isCode(long address) {
    Section section = sectionAt(address);
    return section != null && section.executable() && address < section.storedEnd();
  }

  public boolean isWritable(long address) {
    Section section = sectionAt(address);
    return section != null && section.writable();
  }

  /** The unsigned number stored at an address, if the file holds all its bytes. */
  public OptionalLong read(long address, int size) {
    Section section = sectionAt(address);
    return section == null || address + size > section.storedEnd()
        ? OptionalLong.empty()
        : OptionalLong.of(file.number(section.offsetOf(address), size));
  }

  /** The C string at an address, if it could be the name of a C++ class. */
  public @Nullable String classNameAt(long address) {
    Section section = sectionAt(address);
    int length = section == null ? 0 : nameLength(section, address);
    return section == null || length == 0
        ? null
        : new String(file.bytes(), section.offsetOf(address), length, US_ASCII);
  }

  public boolean hasClassNameAt(long address) {
    Section section = sectionAt(address);
    return section != null && nameLength(section, address) > 0;
  }

  private int nameLength(Section section, long address) {
    byte[] bytes = file.bytes();
    int first = section.offsetOf(address);
    long limit = Math.min(MAX_NAME_LENGTH, section.storedEnd() - address);
    boolean inTemplate = false;
    for (int length = 0; length < limit; length++) {
      byte c = bytes[first + length];
      if (c == 0) {
        return length > 0 && bytes[first + length - 1] != ':' ? length : 0;
      }
      inTemplate |= c == '<' && length > 0;
      boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == ':';
      boolean digit = c >= '0' && c <= '9' && length > 0;
      if (!letter && !digit && !(inTemplate && "<>,* ".indexOf(c) >= 0)) {
        return 0;
      }
    }
    return 0;
  }
}
