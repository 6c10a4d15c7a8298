package dsotool.ids.pc.x86;

import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.pe.Section;

/**
 * Finds the bytes in code that look like a direct call or like loading an address. Nothing is
 * decoded, which makes it fast; it misses none, and callers sort out the chance matches.
 */
public final class References {
  /** Hears of references in ascending order of {@code site}. */
  public interface Listener {
    /** A {@code call} or {@code jmp} at {@code site} that leads to code. */
    void call(long site, long target);

    /** An operand at {@code site} that is an address within the image. */
    void address(long site, long target);
  }

  private static final int CALL = 0xE8;
  private static final int LEA = 0x8D;
  private static final int MOV_IMMEDIATE = 0xB8;

  /** Many short calls let the JIT compile the loop early; one long call would make it wait. */
  private static final int CHUNK = 1 << 12;

  private final PeImage image;
  private final byte[] bytes;
  private final Listener listener;

  /** Whether addresses fit into 32 bits, and so may be any instruction's immediate. */
  private final boolean lowAddresses;

  private References(PeImage image, Listener listener) {
    this.image = image;
    this.bytes = image.file().bytes();
    this.listener = listener;
    this.lowAddresses = image.sections().get(0).start() < 1L << 32;
  }

  public static void scan(PeImage image, Listener listener) {
    References references = new References(image, listener);
    for (Section section : image.sections()) {
      int end = section.executable() ? section.offsetOf(section.storedEnd()) - 4 : 0;
      for (int from = section.fileOffset(); from < end; from += CHUNK) {
        references.scan(section, from, Math.min(from + CHUNK, end));
      }
    }
  }

  private void scan(Section section, int from, int to) {
    // The four bytes that follow the current one.
    int operand = int32(from);
    for (int at = from; at < to; at++) {
      int opcode = operand & 0xFF;
      operand = (operand >>> 8) | (bytes[at + 4] << 24);
      if ((opcode & ~1) == CALL) {
        long site = section.addressOf(at);
        if (image.isCode(site + 5 + operand)) {
          listener.call(site, site + 5 + operand);
        }
      } else if (lowAddresses && image.spans(Integer.toUnsignedLong(operand))) {
        listener.address(section.addressOf(at + 1), Integer.toUnsignedLong(operand));
      }
      if ((opcode & 0xFA) == 0x48 && image.pointerSize() == 8) {
        afterRexW(section, at + 1);
      }
    }
  }

  /** Reports {@code lea r64, [rip + n]} and {@code mov r64, imm64}. */
  private void afterRexW(Section section, int at) {
    int opcode = bytes[at] & 0xFF;
    int left = section.offsetOf(section.storedEnd()) - at;
    if (opcode == LEA && (bytes[at + 1] & 0xC7) == 5 && left >= 6) {
      report(section.addressOf(at + 2), section.addressOf(at + 6) + int32(at + 2));
    } else if ((opcode & 0xF8) == MOV_IMMEDIATE && left >= 9) {
      report(section.addressOf(at + 1), image.file().number(at + 1, 8));
    }
  }

  private void report(long site, long target) {
    if (image.spans(target)) {
      listener.address(site, target);
    }
  }

  private int int32(int at) {
    return (int) image.file().number(at, 4);
  }
}
