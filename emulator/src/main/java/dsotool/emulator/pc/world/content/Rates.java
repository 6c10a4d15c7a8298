package dsotool.emulator.pc.world.content;

/**
 * What the operator multiplies every kill's rewards by.
 *
 * @param drops multiplies the chance of an item; past certainty, several fall
 */
public record Rates(double experience, double gold, double drops) {
  public static final Rates USUAL = new Rates(1, 1, 1);
}
