package dsotool.protocol.pc.value;

import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U64;

import dsotool.protocol.wire.Layout;

/**
 * All of a player's balances.
 *
 * @param gold in copper, 10,000 to the gold piece
 */
public record Money(int andermant, long gold, int badges, int legacy, int draken, long glyphs) {

  public static final Layout<Money> LAYOUT =
      f ->
          new Money(
              f.field("andermant", U32, Money::andermant),
              f.field("gold", U64, Money::gold),
              f.field("badges", U32, Money::badges),
              f.field("legacy", U32, Money::legacy),
              f.field("draken", U32, Money::draken),
              f.field("glyphs", U64, Money::glyphs));

  public static Money of(int andermant, long gold) {
    return new Money(andermant, gold, 0, 0, 0, 0);
  }
}
