package dsotool.db.sheet;

import dsotool.db.grammar.Operand;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** An actor's variables, after its {@code ActorVariable} modifiers. An unknown one is 0. */
final class Variables implements ToDoubleFunction<String> {
  private final Map<String, Double> initial;
  private final Map<String, Double> changed = new HashMap<>(0);

  Variables(Map<String, Double> initial, List<Term> modifiers) {
    this.initial = initial;
    // Amounts come first, so that the order of the sources does not matter. That is a guess.
    modifiers.stream().filter(term -> !term.modifier().isRelative()).forEach(this::apply);
    modifiers.stream().filter(term -> term.modifier().isRelative()).forEach(this::apply);
  }

  @Override
  public double applyAsDouble(String key) {
    return changed.getOrDefault(key, initial.getOrDefault(key, 0.0));
  }

  private void apply(Term term) {
    double value = term.valueWith(this);
    for (String name : term.modifier().targets()) {
      String key = new Operand.Name(name).key();
      double old = applyAsDouble(key);
      changed.put(key, term.modifier().isRelative() ? old * (1 + value) : old + value);
    }
  }
}
