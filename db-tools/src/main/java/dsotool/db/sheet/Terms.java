package dsotool.db.sheet;

import dsotool.db.grammar.Attribute;
import dsotool.db.grammar.EffectRule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The terms that count for one actor, and what they say beyond plain numbers. */
final class Terms {
  final SheetRules data;
  final Variables variables;
  final List<Term> onStats = new ArrayList<>();

  private final Map<Attribute, List<Term>> others = new HashMap<>(0);

  Terms(SheetRules data, List<Source> sources, Set<Grip> grips) {
    this.data = data;
    for (Source source : sources) {
      for (Term term : source.terms()) {
        if (term.needs().isEmpty() || grips.containsAll(term.needs())) {
          (term.stats().isEmpty()
                  ? others.computeIfAbsent(term.modifier().attribute(), unused -> new ArrayList<>())
                  : onStats)
              .add(term);
        }
      }
    }
    variables = new Variables(data.variables(), of(Attribute.ACTOR_VARIABLE));
  }

  List<Term> of(Attribute attribute) {
    return others.getOrDefault(attribute, List.of());
  }

  /** The sums of the terms of an attribute that have no target, or one that passes the test. */
  Change change(Attribute attribute, Predicate<String> isMeant) {
    double amount = 0;
    double fraction = 0;
    for (Term term : of(attribute)) {
      List<String> targets = term.modifier().targets();
      if (targets.isEmpty() || targets.stream().anyMatch(isMeant)) {
        double value = term.valueWith(variables);
        amount += term.modifier().isRelative() ? 0 : value;
        fraction += term.modifier().isRelative() ? value : 0;
      }
    }
    return new Change(amount, fraction);
  }

  /**
   * A list of effects after the rules of an attribute that pass the test: first each {@code add},
   * then each {@code mod}, which does nothing to an entry that is not there.
   */
  List<EffectRule> rules(Attribute attribute, List<EffectRule> own, Predicate<EffectRule> isMeant) {
    List<EffectRule> result = new ArrayList<>();
    own.forEach(rule -> result.add(rule.with(rule.entry().resolved(List.of(), variables))));
    for (boolean adding : List.of(true, false)) {
      for (Term term : of(attribute)) {
        term.modifier()
            .rule()
            .filter(rule -> rule.adds() == adding && isMeant.test(rule))
            .map(rule -> rule.with(rule.entry().resolved(term.parameters(), variables)))
            .ifPresent(
                adding
                    ? result::add
                    : edit -> result.replaceAll(rule -> edited(rule, edit, term.factor())));
      }
    }
    return result;
  }

  private EffectRule edited(EffectRule rule, EffectRule edit, double stacks) {
    return data.effects()
        .find(rule.entry().effectId())
        .filter(
            effect ->
                rule.host() == edit.host() && effect.id().equalsIgnoreCase(edit.entry().effectId()))
        .map(
            effect ->
                rule.with(
                    rule.entry()
                        .editedBy(edit.entry(), stacks, effect.seconds(), effect.tickSeconds())))
        .orElse(rule);
  }
}
