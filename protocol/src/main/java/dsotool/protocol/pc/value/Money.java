package dsotool.protocol.pc.value;

/**
 * All of a player's balances.
 *
 * @param gold in copper, 10,000 to the gold piece
 */
public record Money(int andermant, long gold, int badges, int legacy, int draken, long glyphs) {

  public static Money of(int andermant, long gold) {
    return new Money(andermant, gold, 0, 0, 0, 0);
  }
}
