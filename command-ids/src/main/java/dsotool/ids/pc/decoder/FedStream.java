package dsotool.ids.pc.decoder;

import dsotool.ids.pc.cpu.Cpu;
import dsotool.ids.pc.cpu.Fault;
import dsotool.ids.pc.cpu.Op;
import dsotool.ids.pc.cpu.Ram;
import java.util.ArrayList;
import java.util.List;

/** The stream of one run. It answers each read with a chosen value, and notes it. */
final class FedStream {
  private static final int MAX_READ_BITS = 8 << 16;
  private static final int MAX_MEMBER = 1 << 16;
  private static final long LETTERS = 0x6867_6665_6463_6261L;

  final List<Read> reads = new ArrayList<>();
  final List<Long> emptySites = new ArrayList<>();
  boolean inTrailer;

  private final Convention convention;
  private final Runner.Input input;
  private final Ram ram;
  private final long command;

  /** {@code command} is the object that is being decoded. */
  FedStream(Convention convention, Runner.Input input, Ram ram, long command) {
    this.convention = convention;
    this.input = input;
    this.ram = ram;
    this.command = command;
  }

  /** Carries out a call of one of its slots, and returns the result. */
  long call(int slot, Op op, Cpu cpu, CallStack stack) {
    long count = cpu.get(Cpu.R8) & 0xFFFF_FFFFL;
    if (!convention.isReadSlot(slot)) {
      throw new OtherSlot(slot, count);
    }
    stack.noteRead();
    long width = slot == convention.bitsSlot() ? count : Byte.SIZE * count;
    if (width > MAX_READ_BITS || reads.size() == Runner.MAX_READS) {
      throw new Fault("the limit on reads");
    }
    long site = stack.siteOf(op);
    if (width > 0) {
      long buffer = cpu.get(Cpu.RDX);
      long value = input.valueFor(reads.size(), site) & Read.maskOf((int) width);
      fill(buffer, (int) width, value);
      int member =
          buffer >= command && buffer < command + MAX_MEMBER ? (int) (buffer - command) : -1;
      reads.add(
          new Read(
              (int) width,
              value,
              site,
              stack.function(),
              member,
              cpu.decisions().size(),
              inTrailer));
    } else if (!followsItsLength(0)) {
      emptySites.add(site);
    }
    return slot != convention.bitsSlot() && convention.bytesReturnCount() ? count : 1;
  }

  private void fill(long buffer, int width, long value) {
    // Text of NULs would be empty to whoever measures it, and equal texts would be equal keys.
    boolean isText =
        value == 0 && (width > Long.SIZE || Integer.bitCount(width) > 1) && followsItsLength(width);
    long stored = isText ? LETTERS + reads.size() % 16 + 256L * (reads.size() / 16 % 16) : value;
    for (int done = 0; done < width; done += Long.SIZE) {
      ram.store(buffer + done / 8, Math.min(Long.BYTES, (width - done + 7) / 8), stored);
    }
  }

  private boolean followsItsLength(int width) {
    return !reads.isEmpty() && Byte.SIZE * reads.get(reads.size() - 1).value() == width;
  }
}
