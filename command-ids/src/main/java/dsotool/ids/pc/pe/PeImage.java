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
  private final Section[] sections;
  private final long start;
  private final long end;

  PeImage(InputFile file, int pointerSize, List<Section> ascending) {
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

  public List<Section> sections() {
    return List.of(sections);
  }

  /** A quick test that rules out most numbers as addresses. */
  public boolean spans(long address) {
    return Long.compareUnsigned(address - start, end - start) < 0;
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
    if (section == null || address >= section.storedEnd()) {
      return null;
    }
    byte[] bytes = file.bytes();
    int first = section.offsetOf(address);
    int limit = Math.min(first + MAX_NAME_LENGTH, section.offsetOf(section.storedEnd()));
    boolean inTemplate = false;
    for (int i = first; i < limit; i++) {
      byte c = bytes[i];
      if (c == 0 && i > first && bytes[i - 1] != ':') {
        return new String(bytes, first, i - first, US_ASCII);
      }
      inTemplate |= c == '<' && i > first;
      boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == ':';
      boolean digit = c >= '0' && c <= '9' && i > first;
      if (!letter && !digit && !(inTemplate && "<>,* ".indexOf(c) >= 0)) {
        return null;
      }
    }
    return null;
  }
}
