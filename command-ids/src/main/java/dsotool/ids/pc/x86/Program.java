package dsotool.ids.pc.x86;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.dec.CodeReader;
import com.github.icedland.iced.x86.dec.Decoder;
import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.pe.Section;

/** The code of an image, decoded on demand. All analysis of one file shares one allowance. */
public final class Program {
  /** Some fifty times what a client with 2,300 classes takes. */
  private static final int MAX_INSTRUCTIONS = 4_000_000;

  private static final int MAX_THUNKS = 4;

  private final PeImage image;
  private final Cursor cursor;
  private final Decoder decoder;
  private final InstructionEffects effects = new InstructionEffects();
  private int decoded;

  public Program(PeImage image) {
    this.image = image;
    this.cursor = new Cursor(image.file().bytes());
    this.decoder = new Decoder(8 * image.pointerSize(), cursor);
  }

  public PeImage image() {
    return image;
  }

  public int instructionsDecoded() {
    return decoded;
  }

  /** Where a call to this address ends up: incremental linking puts a jump before each function. */
  public long behindThunks(long function) {
    long address = function;
    for (int i = 0; i < MAX_THUNKS && image.read(address, 1).orElse(0) == OpcodeSieve.JMP; i++) {
      address += 5 + (int) image.read(address + 1, 4).orElse(0);
    }
    return address;
  }

  /** The instruction at an address; an invalid one where there is no code. */
  public Instruction at(long address) {
    if (++decoded > MAX_INSTRUCTIONS) {
      throw image
          .file()
          .refused(
              "has far more code to follow than a client: the scan stopped after "
                  + MAX_INSTRUCTIONS / 1_000_000
                  + " million instructions. Name the game's own client.");
    }
    Section section = image.sectionAt(address);
    if (section == null || !section.executable() || address >= section.storedEnd()) {
      return new Instruction();
    }
    cursor.next = section.offsetOf(address);
    cursor.end = section.offsetOf(section.storedEnd());
    decoder.setIP(address);
    return decoder.decode();
  }

  /** Applies an instruction that goes on to the next one. */
  void execute(Instruction instruction, Machine machine) {
    effects.apply(instruction, machine);
  }

  private static final class Cursor extends CodeReader {
    private final byte[] bytes;
    private int next;
    private int end;

    Cursor(byte[] bytes) {
      this.bytes = bytes;
    }

    @Override
    public int readByte() {
      return next < end ? bytes[next++] & 0xFF : -1;
    }
  }
}
