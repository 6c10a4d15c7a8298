package dsotool.db.sheet;

import dsotool.db.grammar.Modifier;
import dsotool.db.grammar.Operand;
import dsotool.db.grammar.Stat;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/**
 * One modifier of one source. Only a variable is left to be filled in.
 *
 * @param stats the numbers that it changes, which for a weapon are not its modifier's
 * @param parameters those of its effect
 * @param factor its stacks, and its growth with the level
 * @param needs what its holder's hands must hold for it to count
 */
public record Term(
    Modifier modifier,
    List<Stat> stats,
    Operand value,
    List<Double> parameters,
    double factor,
    Set<Grip> needs) {

  private static final Modifier AMOUNT = Modifier.parse("Amount:0,absolute").orElseThrow();
  private static final Modifier SHARE = Modifier.parse("Share:0,relative").orElseThrow();

  public static Term of(Modifier modifier, List<Double> parameters, double factor) {
    return new Term(
        modifier, modifier.stats(), modifier.value(), parameters, factor, Grip.neededBy(modifier));
  }

  static Term amount(Stat stat, double amount) {
    return new Term(AMOUNT, List.of(stat), new Operand.Constant(amount), List.of(), 1, Set.of());
  }

  static Term share(Stat stat, double share) {
    return new Term(SHARE, List.of(stat), new Operand.Constant(share), List.of(), 1, Set.of());
  }

  Term withValue(double rolled) {
    return new Term(modifier, stats, new Operand.Constant(rolled), parameters, factor, needs);
  }

  Term withStats(List<Stat> others) {
    return new Term(modifier, others, value, parameters, factor, needs);
  }

  double valueWith(ToDoubleFunction<String> variables) {
    return value.resolve(parameters, variables) * factor;
  }
}
