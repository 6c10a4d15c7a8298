package dsotool.ids.pc.testing;

import java.util.SplittableRandom;

/**
 * What is unpublished about the real client, and holds for a whole image. Any six seeds in a row
 * give each argument with each trailer slot, and any four give both ways to read a string.
 *
 * @param bitsSlot the stream's slot for {@code ReadBits}; {@code WriteBits} is the one before
 * @param bytesSlot its slot for {@code Read}
 * @param trailerSlot the command's slot that reads the actor, 13 or 14
 * @param readerPadding the words before the reader's pointer to its stream
 */
public record EngineStyle(
    Argument argument,
    int bitsSlot,
    int bytesSlot,
    int trailerSlot,
    boolean stringsByBytes,
    boolean readCallsReadBits,
    int readerPadding) {
  private static final int FIRST_FREE_SLOT = 3;
  private static final int SLOTS = 32;

  /** What Decode is handed. */
  public enum Argument {
    STREAM,
    READER,
    SMART_POINTER
  }

  public static EngineStyle of(int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int bitsSlot = random.nextInt(16, 26);
    return new EngineStyle(
        Argument.values()[Math.floorMod(seed, 3)],
        bitsSlot,
        random.nextBoolean()
            ? random.nextInt(FIRST_FREE_SLOT, 15)
            : random.nextInt(bitsSlot + 1, SLOTS),
        13 + (seed & 1),
        (seed & 2) == 0,
        (seed & 4) == 0,
        random.nextInt(1, 5));
  }

  String header() {
    StringBuilder slots = new StringBuilder();
    for (int slot = FIRST_FREE_SLOT; slot < SLOTS; slot++) {
      slots.append(" virtual ").append(declaration(slot));
    }
    return """
    #define ARGUMENT_%s
    #define STREAM_SLOTS%s
    #define TRAILER_READ_SLOT %d
    #define STRINGS_BY_BYTES %b
    #define READ_CALLS_READ_BITS %b
    #define READER_PADDING %d
    """
        .formatted(argument, slots, trailerSlot, stringsByBytes, readCallsReadBits, readerPadding);
  }

  private String declaration(int slot) {
    if (slot == bitsSlot) {
      return "bool ReadBits(void *, int) = 0;";
    }
    if (slot == bitsSlot - 1) {
      return "bool WriteBits(const void *, int) = 0;";
    }
    return slot == bytesSlot ? "int Read(void *, int) = 0;" : "void Slot" + slot + "() {}";
  }
}
