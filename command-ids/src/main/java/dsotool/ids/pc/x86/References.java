package dsotool.ids.pc.x86;

import dsotool.ids.InputFile;
import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.pe.Section;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;

/**
 * Finds the bytes in code that look like a direct call or like loading an address. Nothing is
 * decoded, which makes it fast; callers sort out the chance matches.
 */
public final class References {
  /** Hears of references in ascending order of {@code site}, the address of the opcode. */
  public interface Listener {
    /** A {@code call} or {@code jmp} that leads into the image. */
    void call(long site, long target);

    /** A {@code lea}, {@code mov} or {@code push} of an address within the image. */
    void address(long site, long target);
  }

  private static final int CHUNK_WORDS = 128;
  private static final int CHUNK_BYTES = CHUNK_WORDS * Long.BYTES;

  private final PeImage image;
  private final InputFile file;
  private final Section section;
  private final Listener listener;
  private final int end;
  private final boolean wide;
  private final boolean lowAddresses;

  private final ByteBuffer chunk =
      ByteBuffer.allocate(CHUNK_BYTES + Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
  private final LongBuffer chunkAsWords = chunk.asLongBuffer();

  /** A chunk of code, between the word before it and the word after. */
  private final long[] words = new long[CHUNK_WORDS + 2];

  private final int[] marked = new int[CHUNK_BYTES];

  private References(PeImage image, Section section, Listener listener) {
    this.image = image;
    this.file = image.file();
    this.section = section;
    this.listener = listener;
    this.end = section.offsetOf(section.storedEnd());
    this.wide = image.pointerSize() == 8;
    this.lowAddresses = image.start() < 1L << 32;
  }

  public static void scan(PeImage image, Listener listener) {
    for (Section section : image.sections()) {
      if (section.executable()) {
        new References(image, section, listener).scan();
      }
    }
  }

  private void scan() {
    for (int from = section.fileOffset(); from < end; from += CHUNK_BYTES) {
      load(from);
      int count = sieve();
      for (int i = 0; i < count; i++) {
        report(from + marked[i]);
      }
    }
  }

  private void load(int from) {
    chunk.clear().put(file.bytes(), from, Math.min(chunk.capacity(), end - from));
    words[0] = words[CHUNK_WORDS];
    chunkAsWords.get(0, words, 1, CHUNK_WORDS + 1);
  }

  private int sieve() {
    int count = 0;
    for (int i = 0; i < CHUNK_WORDS; i++) {
      long marks = OpcodeSieve.mark(words[i], words[i + 1], words[i + 2], lowAddresses);
      for (; marks != 0; marks &= marks - 1) {
        marked[count++] = Long.BYTES * i + Long.numberOfTrailingZeros(marks) / Byte.SIZE;
      }
    }
    return count;
  }

  private void report(int at) {
    if (at + 5 > end) {
      return;
    }
    long site = section.addressOf(at);
    int opcode = file.bytes()[at] & 0xFF;
    boolean call = opcode == OpcodeSieve.CALL || opcode == OpcodeSieve.JMP;
    long target = call ? site + 5 + file.int32(at + 1) : addressLoaded(at, opcode);
    if (!image.spans(target)) {
      return;
    }
    if (call) {
      listener.call(site, target);
    } else {
      listener.address(site, target);
    }
  }

  private long addressLoaded(int at, int opcode) {
    return switch (opcode) {
      case OpcodeSieve.LEA ->
          wide ? section.addressOf(at + 6) + (int) unsigned32(at + 2) : unsigned32(at + 2);
      case OpcodeSieve.MOV_TO_MEMORY -> unsigned32(at + 1 + operandLength(at + 1));
      default -> unsigned32(at + 1) | (lowAddresses ? 0 : unsigned32(at + 5) << 32);
    };
  }

  /** Bytes in the register or stack operand that starts with the ModRM byte at this offset. */
  private int operandLength(int at) {
    int mode = (file.bytes()[at] & 0xFF) >>> 6;
    boolean hasSib = mode != 3 && (file.bytes()[at] & 7) == 4;
    return 1 + (hasSib ? 1 : 0) + (mode == 1 ? 1 : 0) + (mode == 2 ? 4 : 0);
  }

  private long unsigned32(int at) {
    return at + 4 <= end ? Integer.toUnsignedLong(file.int32(at)) : 0;
  }
}
