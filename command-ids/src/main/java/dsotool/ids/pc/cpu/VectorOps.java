package dsotool.ids.pc.cpu;

import com.github.icedland.iced.x86.Mnemonic;
import java.util.function.LongBinaryOperator;

/** The SSE and SSE2 instructions that move, shuffle and combine bits. */
final class VectorOps {
  private VectorOps() {}

  /** Whether it is one of those that may have no vector register among their operands. */
  static boolean makesInteger(int mnemonic) {
    return switch (mnemonic) {
      case Mnemonic.CVTTSS2SI, Mnemonic.CVTTSD2SI, Mnemonic.CVTSS2SI, Mnemonic.CVTSD2SI -> true;
      default -> false;
    };
  }

  static void execute(Cpu cpu, Op op) {
    Operand to = op.first;
    Operand from = op.second;
    switch (op.mnemonic) {
      case Mnemonic.MOVUPS,
          Mnemonic.MOVAPS,
          Mnemonic.MOVUPD,
          Mnemonic.MOVAPD,
          Mnemonic.MOVDQU,
          Mnemonic.MOVDQA,
          Mnemonic.MOVNTPS,
          Mnemonic.MOVNTDQ,
          Mnemonic.LDDQU ->
          cpu.write(to, cpu.read(from), cpu.readHigh(from));
      case Mnemonic.MOVD -> cpu.write(to, cpu.read(from) & 0xFFFF_FFFFL, 0);
      case Mnemonic.MOVQ -> cpu.write(to, cpu.read(from), 0);
      case Mnemonic.MOVLPS, Mnemonic.MOVLPD -> cpu.write(to, cpu.read(from));
      case Mnemonic.MOVHLPS -> cpu.write(to, cpu.readHigh(from));
      case Mnemonic.MOVHPS, Mnemonic.MOVHPD, Mnemonic.MOVLHPS -> {
        if (to.kind() == Operand.Kind.MEMORY) {
          cpu.write(to, cpu.readHigh(from));
        } else {
          cpu.write(to, cpu.read(to), cpu.read(from));
        }
      }
      case Mnemonic.MOVSS, Mnemonic.MOVSD -> {
        long mask = op.mnemonic == Mnemonic.MOVSS ? 0xFFFF_FFFFL : -1;
        if (to.kind() == from.kind()) {
          cpu.write(to, (cpu.read(to) & ~mask) | (cpu.read(from) & mask));
        } else {
          cpu.write(to, cpu.read(from), 0);
        }
      }
      default -> {
        Vector result = combine(cpu, op, Vector.read(cpu, to), Vector.read(cpu, from));
        cpu.write(to, result.low(), result.high());
      }
    }
  }

  private static Vector combine(Cpu cpu, Op op, Vector a, Vector b) {
    int order = (int) op.third.number();
    int count = (int) Math.min(64, b.low() & Long.MAX_VALUE);
    return switch (op.mnemonic) {
      case Mnemonic.XORPS, Mnemonic.XORPD, Mnemonic.PXOR ->
          new Vector(a.low() ^ b.low(), a.high() ^ b.high());
      case Mnemonic.ANDPS, Mnemonic.ANDPD, Mnemonic.PAND -> each(8, a, b, (x, y) -> x & y);
      case Mnemonic.ANDNPS, Mnemonic.ANDNPD, Mnemonic.PANDN -> each(8, a, b, (x, y) -> ~x & y);
      case Mnemonic.ORPS, Mnemonic.ORPD, Mnemonic.POR -> each(8, a, b, (x, y) -> x | y);
      case Mnemonic.PADDB -> each(1, a, b, Long::sum);
      case Mnemonic.PADDW -> each(2, a, b, Long::sum);
      case Mnemonic.PADDD -> each(4, a, b, Long::sum);
      case Mnemonic.PADDQ -> each(8, a, b, Long::sum);
      case Mnemonic.PSUBD -> each(4, a, b, (x, y) -> x - y);
      case Mnemonic.PSUBQ -> each(8, a, b, (x, y) -> x - y);
      case Mnemonic.PMULUDQ -> each(8, a, b, (x, y) -> (x & 0xFFFF_FFFFL) * (y & 0xFFFF_FFFFL));
      case Mnemonic.PCMPEQB -> each(1, a, b, (x, y) -> x == y ? -1 : 0);
      case Mnemonic.PCMPEQW -> each(2, a, b, (x, y) -> x == y ? -1 : 0);
      case Mnemonic.PCMPEQD -> each(4, a, b, (x, y) -> x == y ? -1 : 0);
      case Mnemonic.PCMPGTD -> each(4, a, b, (x, y) -> (int) x > (int) y ? -1 : 0);
      case Mnemonic.PSLLD -> each(4, a, b, (x, y) -> count > 31 ? 0 : x << count);
      case Mnemonic.PSRLD -> each(4, a, b, (x, y) -> count > 31 ? 0 : x >>> count);
      case Mnemonic.PSRAD -> each(4, a, b, (x, y) -> (int) x >> Math.min(31, count));
      case Mnemonic.PSLLQ -> each(8, a, b, (x, y) -> count > 63 ? 0 : x << count);
      case Mnemonic.PSRLQ -> each(8, a, b, (x, y) -> count > 63 ? 0 : x >>> count);
      case Mnemonic.PSLLDQ -> Vector.of(1, lane -> a.lane(1, lane - count));
      case Mnemonic.PSRLDQ -> Vector.of(1, lane -> a.lane(1, lane + count));
      case Mnemonic.PUNPCKLBW -> interleave(1, a, b, 0);
      case Mnemonic.PUNPCKLWD -> interleave(2, a, b, 0);
      case Mnemonic.PUNPCKLDQ, Mnemonic.UNPCKLPS -> interleave(4, a, b, 0);
      case Mnemonic.PUNPCKLQDQ, Mnemonic.UNPCKLPD -> interleave(8, a, b, 0);
      case Mnemonic.PUNPCKHBW -> interleave(1, a, b, 8);
      case Mnemonic.PUNPCKHWD -> interleave(2, a, b, 4);
      case Mnemonic.PUNPCKHDQ, Mnemonic.UNPCKHPS -> interleave(4, a, b, 2);
      case Mnemonic.PUNPCKHQDQ, Mnemonic.UNPCKHPD -> interleave(8, a, b, 1);
      case Mnemonic.PSHUFD -> Vector.of(4, lane -> b.lane(4, (order >> (2 * lane)) & 3));
      case Mnemonic.PSHUFLW ->
          Vector.of(2, lane -> b.lane(2, lane < 4 ? (order >> (2 * lane)) & 3 : lane));
      case Mnemonic.SHUFPS ->
          Vector.of(4, lane -> (lane < 2 ? a : b).lane(4, (order >> (2 * lane)) & 3));
      case Mnemonic.SHUFPD -> new Vector(a.lane(8, order & 1), b.lane(8, order >> 1 & 1));
      case Mnemonic.PINSRW -> a.withLane(2, order & 7, b.low());
      case Mnemonic.PEXTRW -> new Vector(b.lane(2, order & 7), 0);
      case Mnemonic.PMOVMSKB -> signs(1, b);
      case Mnemonic.MOVMSKPS -> signs(4, b);
      case Mnemonic.MOVMSKPD -> signs(8, b);
      default -> RealOps.apply(cpu, op, a, b);
    };
  }

  private static Vector each(int size, Vector a, Vector b, LongBinaryOperator operator) {
    return Vector.of(size, lane -> operator.applyAsLong(a.lane(size, lane), b.lane(size, lane)));
  }

  private static Vector interleave(int size, Vector a, Vector b, int first) {
    return Vector.of(size, lane -> (lane % 2 == 0 ? a : b).lane(size, first + lane / 2));
  }

  private static Vector signs(int size, Vector vector) {
    long signs = 0;
    for (int lane = 0; lane * size < 16; lane++) {
      signs |= Flags.isNegative(vector.lane(size, lane), size) ? 1L << lane : 0;
    }
    return new Vector(signs, 0);
  }
}
