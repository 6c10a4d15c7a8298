package dsotool.db.sheet;

import dsotool.db.grammar.Attribute;
import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.EffectEntry;
import dsotool.db.grammar.EffectRule;
import dsotool.db.grammar.Stat;
import dsotool.db.template.Skill;
import dsotool.db.template.StatusEffect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** An actor's numbers. It is made anew when a source changes, and belongs to one thread. */
public final class Sheet {
  /** How many effects deep {@code ON:Immediate} is followed. */
  private static final int MAX_IMMEDIATE_DEPTH = 8;

  /** What one source adds to one number. */
  public record Share(Source source, double value, boolean relative) {}

  private final Basis basis;
  private final List<Source> sources = new ArrayList<>();
  private final Terms terms;
  private final List<EffectRule> rules;
  private final Numbers numbers;
  private final Map<String, TunedSkill> skills = new HashMap<>(0);

  public Sheet(SheetRules data, Basis basis, List<Source> given) {
    this.basis = basis;
    sources.add(basis.source());
    sources.addAll(given);
    Terms found;
    List<EffectRule> granted;
    int depth = 0;
    do {
      found = new Terms(data, sources, basis.grips());
      granted = found.rules(Attribute.ACTOR_STATUS_EFFECT, List.of(), rule -> true);
    } while (depth++ < MAX_IMMEDIATE_DEPTH && addImmediate(data, granted));
    terms = found;
    rules = granted;
    numbers = new Numbers(terms, basis);
  }

  public double get(Stat stat) {
    return numbers.get(stat);
  }

  /** The share of this type's damage that its armour or resistance takes away. */
  public double reduction(DamageType type) {
    return numbers.reduction(type);
  }

  /** Whether an effect has switched off movement, skills or the taking of damage. */
  public boolean lacks(String feature) {
    return terms.of(Attribute.ACTOR_FEATURE).stream()
        .anyMatch(term -> term.modifier().disables(feature));
  }

  public TunedSkill tune(Skill skill) {
    return skills.computeIfAbsent(
        skill.id(),
        unused -> TunedSkill.of(skill, terms, get(Stat.ATTACK_SPEED), get(Stat.MAX_RESOURCE)));
  }

  /** What {@code SkillHitDamage} does to the blows of a skill that the actor takes. */
  public Change takenFrom(Skill skill) {
    return change(Attribute.SKILL_HIT_DAMAGE, name -> TunedSkill.means(name, skill));
  }

  /** The sums of an attribute's modifiers that have no target, or one that passes the test. */
  public Change change(Attribute attribute, Predicate<String> isMeant) {
    return terms.change(attribute, isMeant);
  }

  /** The effects that the actor gets, or lays, when something happens to it. */
  public List<EffectRule> rules() {
    return rules;
  }

  public ToDoubleFunction<String> variables() {
    return terms.variables;
  }

  public List<Share> sharesOf(Stat stat) {
    List<Share> shares = new ArrayList<>();
    for (Source source : sources) {
      for (Term term : source.terms()) {
        double value = term.valueWith(terms.variables);
        if (value != 0 && term.stats().contains(stat) && basis.grips().containsAll(term.needs())) {
          shares.add(new Share(source, value, term.modifier().isRelative()));
        }
      }
    }
    return shares;
  }

  /** Each effect counts once, however many rules add it. False if there was none to add. */
  private boolean addImmediate(SheetRules data, List<EffectRule> granted) {
    int before = sources.size();
    for (EffectRule rule : granted) {
      EffectEntry entry = rule.entry();
      if (rule.isImmediate()) {
        data.effects()
            .find(entry.effectId())
            .filter(effect -> !has(effect))
            .ifPresent(
                effect -> sources.add(data.sourceOf(effect, entry.parameters(), 1, basis.level())));
      }
    }
    return sources.size() > before;
  }

  private boolean has(StatusEffect effect) {
    return sources.stream()
        .anyMatch(
            source -> source.kind() == Source.Kind.EFFECT && source.name().equals(effect.id()));
  }
}
