package dsotool.bench.fuzz;

import dsotool.ids.InputFile;
import dsotool.ids.pc.decoder.Convention;
import dsotool.ids.pc.decoder.Runner;
import dsotool.ids.pc.decoder.Unresolved;
import dsotool.ids.pc.infer.Recovery;
import dsotool.ids.pc.pe.PeHeaders;
import dsotool.ids.pc.x86.Program;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** The interpreter and the inference above it. The input is a decoder's machine code. */
public final class Decoders {
  private static final long BASE = 0x1_4000_0000L;
  private static final int HEADERS = 0x200;
  private static final int SECTION = 0x1000;
  private static final int VTABLE_BYTES = 64;
  private static final Convention CONVENTION =
      new Convention(5, Convention.UNKNOWN, 0x10, 0x18, false);

  private Decoders() {}

  public static void fuzzerTestOneInput(byte[] code) {
    Program program = new Program(PeHeaders.parse(new InputFile("fuzz", imageOf(code))));
    try {
      Recovery.of(List.of(new Runner(program, CONVENTION)), BASE + SECTION);
    } catch (Unresolved refused) {
      // That is the declared failure.
    }
  }

  /** One section that may be run and written: a vtable, and then the code. */
  private static byte[] imageOf(byte[] code) {
    int size = VTABLE_BYTES + code.length;
    ByteBuffer file = ByteBuffer.allocate(HEADERS + size).order(ByteOrder.LITTLE_ENDIAN);
    file.putInt(0x3C, 0x40)
        .putInt(0x40, 0x4550)
        .putShort(0x44, (short) 0x8664)
        .putShort(0x46, (short) 1);
    file.putShort(0x54, (short) 0xF0).putShort(0x58, (short) 0x20B).putLong(0x70, BASE);
    file.position(0x150)
        .putInt(size)
        .putInt(SECTION)
        .putInt(size)
        .putInt(HEADERS)
        .putInt(0x16C, 0xE000_0000);
    file.putLong(HEADERS + 5 * Long.BYTES, BASE + SECTION + VTABLE_BYTES);
    return file.put(HEADERS + VTABLE_BYTES, code).array();
  }
}
