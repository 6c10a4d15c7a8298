package dsotool.db.sheet;

/** The sum of some absolute modifiers, and the sum of the relative ones. */
public record Change(double amount, double fraction) {
  public static final Change NONE = new Change(0, 0);

  public double on(double base) {
    return Math.max(0, base + amount) * Math.max(0, 1 + fraction);
  }
}
