package dsotool.db.sheet;

import dsotool.db.grammar.Stat;

/** For each number, the sum of its amounts and the sum of its fractions. */
@SuppressWarnings("EnumOrdinal") // An index into arrays that never leave this class.
final class Sums {
  private static final int COUNT = Stat.values().length;

  private final double[] amounts = new double[COUNT];
  private final double[] fractions = new double[COUNT];

  void add(Term term, double value) {
    double[] sums = term.modifier().isRelative() ? fractions : amounts;
    for (int i = 0; i < term.stats().size(); i++) {
      sums[term.stats().get(i).ordinal()] += value;
    }
  }

  double amount(Stat stat) {
    return amounts[stat.ordinal()];
  }

  double fraction(Stat stat) {
    return fractions[stat.ordinal()];
  }

  /** The one formula of the client's sheet. */
  double on(double base, Stat stat) {
    return (base + amount(stat)) * Math.max(0, 1 + fraction(stat));
  }
}
