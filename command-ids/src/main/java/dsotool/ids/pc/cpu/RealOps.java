package dsotool.ids.pc.cpu;

import com.github.icedland.iced.x86.Mnemonic;
import java.util.function.DoubleBinaryOperator;

/** The SSE and SSE2 instructions that calculate with floats and doubles. */
final class RealOps {
  private RealOps() {}

  /** The new value of the first operand. */
  static Vector apply(Cpu cpu, Op op, Vector a, Vector b) {
    int size = sizeOf(op.mnemonic);
    return switch (op.mnemonic) {
      case Mnemonic.ADDSS, Mnemonic.ADDSD, Mnemonic.ADDPS -> each(op, a, b, Double::sum);
      case Mnemonic.SUBSS, Mnemonic.SUBSD, Mnemonic.SUBPS -> each(op, a, b, (x, y) -> x - y);
      case Mnemonic.MULSS, Mnemonic.MULSD, Mnemonic.MULPS -> each(op, a, b, (x, y) -> x * y);
      case Mnemonic.DIVSS, Mnemonic.DIVSD, Mnemonic.DIVPS -> each(op, a, b, (x, y) -> x / y);
      case Mnemonic.MINSS, Mnemonic.MINSD, Mnemonic.MINPS ->
          each(op, a, b, (x, y) -> x < y ? x : y);
      case Mnemonic.MAXSS, Mnemonic.MAXSD, Mnemonic.MAXPS ->
          each(op, a, b, (x, y) -> x > y ? x : y);
      case Mnemonic.SQRTSS, Mnemonic.SQRTSD, Mnemonic.SQRTPS ->
          each(op, a, b, (x, y) -> Math.sqrt(y));
      case Mnemonic.UCOMISS, Mnemonic.COMISS, Mnemonic.UCOMISD, Mnemonic.COMISD -> {
        cpu.flags.compareReals(a.real(size, 0), b.real(size, 0), a.lane(size, 0), b.lane(size, 0));
        yield a;
      }
      case Mnemonic.CMPSS, Mnemonic.CMPSD, Mnemonic.CMPPS ->
          Vector.of(
              size,
              lane ->
                  !isAffected(op, lane)
                      ? a.lane(size, lane)
                      : holds((int) op.third.number(), a.real(size, lane), b.real(size, lane))
                          ? -1
                          : 0);
      case Mnemonic.CVTSI2SS, Mnemonic.CVTSI2SD ->
          a.withLane(size, 0, Vector.bitsOf(size, (double) Cpu.signed(b.low(), op.second.size())));
      case Mnemonic.CVTSS2SD -> a.withLane(8, 0, Vector.bitsOf(8, b.real(4, 0)));
      case Mnemonic.CVTSD2SS -> a.withLane(4, 0, Vector.bitsOf(4, b.real(8, 0)));
      case Mnemonic.CVTPS2PD -> Vector.of(8, lane -> Vector.bitsOf(8, b.real(4, lane)));
      case Mnemonic.CVTPD2PS -> Vector.of(4, lane -> Vector.bitsOf(4, b.real(8, lane)));
      case Mnemonic.CVTDQ2PS -> Vector.of(4, lane -> Vector.bitsOf(4, (int) b.lane(4, lane)));
      case Mnemonic.CVTDQ2PD -> Vector.of(8, lane -> Vector.bitsOf(8, (int) b.lane(4, lane)));
      case Mnemonic.CVTTPS2DQ -> Vector.of(4, lane -> whole(b.real(4, lane), 4));
      case Mnemonic.CVTTSS2SI, Mnemonic.CVTTSD2SI ->
          new Vector(whole(b.real(size, 0), op.first.size()), 0);
      case Mnemonic.CVTSS2SI, Mnemonic.CVTSD2SI ->
          new Vector(whole(Math.rint(b.real(size, 0)), op.first.size()), 0);
      default -> throw Cpu.lacks(op);
    };
  }

  private static int sizeOf(int mnemonic) {
    return switch (mnemonic) {
      case Mnemonic.ADDSD,
          Mnemonic.SUBSD,
          Mnemonic.MULSD,
          Mnemonic.DIVSD,
          Mnemonic.MINSD,
          Mnemonic.MAXSD,
          Mnemonic.SQRTSD,
          Mnemonic.CMPSD,
          Mnemonic.UCOMISD,
          Mnemonic.COMISD,
          Mnemonic.CVTSI2SD,
          Mnemonic.CVTTSD2SI,
          Mnemonic.CVTSD2SI ->
          Double.BYTES;
      default -> Float.BYTES;
    };
  }

  private static boolean isAffected(Op op, int lane) {
    return switch (op.mnemonic) {
      case Mnemonic.ADDPS,
          Mnemonic.SUBPS,
          Mnemonic.MULPS,
          Mnemonic.DIVPS,
          Mnemonic.MINPS,
          Mnemonic.MAXPS,
          Mnemonic.SQRTPS,
          Mnemonic.CMPPS ->
          true;
      default -> lane == 0;
    };
  }

  private static Vector each(Op op, Vector a, Vector b, DoubleBinaryOperator operator) {
    int size = sizeOf(op.mnemonic);
    return Vector.of(
        size,
        lane ->
            isAffected(op, lane)
                ? Vector.bitsOf(
                    size, operator.applyAsDouble(a.real(size, lane), b.real(size, lane)))
                : a.lane(size, lane));
  }

  /** The second four predicates are the opposites of the first. */
  private static boolean holds(int predicate, double a, double b) {
    boolean plain =
        switch (predicate & 3) {
          case 0 -> a == b;
          case 1 -> a < b;
          case 2 -> a <= b;
          default -> Double.isNaN(a) || Double.isNaN(b);
        };
    return plain == ((predicate & 4) == 0);
  }

  /** What does not fit becomes the lowest number. */
  private static long whole(double real, int size) {
    long lowest = -1L << (8 * size - 1);
    return Math.abs(real) < -(double) lowest ? (long) real : lowest;
  }
}
