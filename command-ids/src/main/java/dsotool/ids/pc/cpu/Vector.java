package dsotool.ids.pc.cpu;

import java.util.function.IntToLongFunction;

/** The 16 bytes of an SSE operand. */
record Vector(long low, long high) {
  static Vector read(Cpu cpu, Operand operand) {
    return new Vector(cpu.read(operand), cpu.readHigh(operand));
  }

  /** Made of lanes of so many bytes. */
  static Vector of(int size, IntToLongFunction lanes) {
    long[] halves = new long[2];
    for (int lane = 0; lane * size < 16; lane++) {
      halves[lane * size / 8] |= (lanes.applyAsLong(lane) & Cpu.maskOf(size)) << (8 * lane * size);
    }
    return new Vector(halves[0], halves[1]);
  }

  /** Unsigned; 0 for a lane that lies outside. */
  long lane(int size, int lane) {
    int offset = lane * size;
    return offset < 0 || offset >= 16
        ? 0
        : (offset < 8 ? low : high) >>> (8 * offset) & Cpu.maskOf(size);
  }

  Vector withLane(int size, int lane, long value) {
    return of(size, each -> each == lane ? value : lane(size, each));
  }

  /** A lane as a float or a double. */
  double real(int size, int lane) {
    long bits = lane(size, lane);
    return size == Float.BYTES ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
  }

  static long bitsOf(int size, double real) {
    return size == Float.BYTES
        ? Integer.toUnsignedLong(Float.floatToRawIntBits((float) real))
        : Double.doubleToRawLongBits(real);
  }
}
