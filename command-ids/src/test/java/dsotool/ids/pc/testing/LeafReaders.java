package dsotool.ids.pc.testing;

import dsotool.protocol.pc.layout.Scalar;

/** Chooses among the readers of {@code readers.h}. */
final class LeafReaders {
  private final Dealer dealer;

  LeafReaders(Dealer dealer) {
    this.dealer = dealer;
  }

  static int width(Scalar number) {
    return number == Scalar.BIT ? 1 : Integer.parseInt(number.keyword().substring(1));
  }

  /** Keeps the value as it is on the wire, so that a condition can test it. */
  Reader plain(Scalar scalar) {
    if (scalar == Scalar.STR) {
      return new Reader(
          dealer.deal("ScratchString", "BufferedString", "StackString", "InternedString"),
          Draw::text);
    }
    if (scalar == Scalar.BLOB) {
      return new Reader(dealer.deal("ScratchString", "BufferedString"), Draw::text);
    }
    String how =
        dealer.deal(
            "Shared", "Shared", "Shared", "Inlined", "ThroughLocal", "TailCalled", "BehindCookie");
    String code = how + "<" + (scalar == Scalar.BIT ? "bool" : scalar.keyword()) + ">";
    return new Reader(code, draw -> writeAny(scalar, draw));
  }

  /** Takes every value, but may keep another. */
  Reader lenient(Scalar scalar) {
    String code =
        switch (scalar) {
          case I8, U8 -> dealer.deal("", "", "", "SubstitutingEnum<6>", "Converted<u8, f32>");
          case I16 -> dealer.deal("", "Converted<i16, f32>");
          case F32 -> dealer.deal("", "", "", "Converted<f32, i32>", "Converted<f32, f64>");
          default -> "";
        };
    return code.isEmpty() ? plain(scalar) : new Reader(code, draw -> writeAny(scalar, draw));
  }

  /** May refuse some values, zero among them. */
  Reader strict(Scalar scalar) {
    return switch (scalar) {
      case I8 -> enumeration();
      case BLOB -> new Reader("Guid", draw -> draw.text(16));
      case F32 ->
          switch (dealer.deal("any", "any", "signed", "share", "scale")) {
            case "signed" -> floatWithin(-10_000, 10_000);
            case "share" -> floatWithin(0, 10);
            case "scale" -> floatWithin(5, 40);
            default -> lenient(scalar);
          };
      default -> lenient(scalar);
    };
  }

  private Reader enumeration() {
    int last = dealer.random.nextInt(6, 40);
    return switch (dealer.deal(
        "refusing", "from 1", "from 5", "substituting", "asserting", "table")) {
      case "refusing" -> ranged("RefusingEnum<-1, " + last + ">", -1, last);
      case "from 1" -> ranged("RefusingEnum<1, " + last + ">", 1, last);
      case "from 5" -> ranged("RefusingEnum<5, " + last + ">", 5, last);
      case "substituting" -> ranged("SubstitutingEnum<" + last + ">", -128, 127);
      case "asserting" -> ranged("AssertingEnum<" + last + ">", 0, last);
      default -> new Reader("EnumByTable", draw -> draw.oneOf(8, 1, 2, 4, 5));
    };
  }

  private static Reader ranged(String code, int first, int last) {
    return new Reader(code, draw -> draw.put(draw.random.nextInt(first, last + 1), 8));
  }

  private static Reader floatWithin(int leastTenths, int mostTenths) {
    return new Reader(
        "FloatWithin<%d, %d>".formatted(leastTenths, mostTenths),
        draw -> draw.real(leastTenths / 10f, mostTenths / 10f));
  }

  private static void writeAny(Scalar number, Draw draw) {
    switch (number) {
      case F32 -> draw.real(-500, 500);
      case F64 -> draw.put(Double.doubleToLongBits(draw.random.nextGaussian()), 64);
      default -> draw.number(width(number));
    }
  }
}
