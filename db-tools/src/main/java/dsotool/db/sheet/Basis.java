package dsotool.db.sheet;

import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.Stat;
import dsotool.db.template.Levels;
import dsotool.db.template.Monster;
import dsotool.db.template.MonsterStats;
import dsotool.db.template.PlayerClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an actor is without gear or effects.
 *
 * @param body a player's; null for a creature
 */
public record Basis(int level, Source source, PlayerClass.@Nullable Body body, Set<Grip> grips) {
  /** Our guess for data without progressions, where nothing else may make a player's blows vary. */
  private static final double DAMAGE_SPREAD = 0.1;

  public static Basis ofPlayer(
      SheetRules rules, PlayerClass playerClass, int level, Set<Grip> grips) {
    Levels.Level row = playerClass.levels().at(level);
    PlayerClass.Body body = playerClass.body();
    double spread = rules.progressions().isEmpty() ? DAMAGE_SPREAD : 0;
    List<Term> terms = defence(row.health(), body.armor(), body.resistances());
    terms.add(Term.amount(Stat.MAX_RESOURCE, row.resource()));
    terms.add(Term.amount(Stat.MIN_DAMAGE, row.damage() * (1 - spread)));
    terms.add(Term.amount(Stat.MAX_DAMAGE, row.damage() * (1 + spread)));
    terms.add(Term.amount(Stat.RUN_SPEED, body.runSpeed()));
    terms.add(Term.amount(Stat.RESOURCE_REGENERATION, body.resource().amount()));
    terms.add(Term.share(Stat.RESOURCE_REGENERATION, body.resource().share()));
    return new Basis(
        level, new Source(Source.Kind.BASE, playerClass.charClass().id(), terms), body, grips);
  }

  public static Basis ofCreature(Monster monster, MonsterStats scaled, double health, int level) {
    List<Term> terms = defence(health, scaled.armor(), scaled.resistances());
    terms.add(Term.amount(Stat.MIN_DAMAGE, scaled.minDamage()));
    terms.add(Term.amount(Stat.MAX_DAMAGE, scaled.maxDamage()));
    terms.add(Term.amount(Stat.RUN_SPEED, monster.movement().runSpeed()));
    return new Basis(level, new Source(Source.Kind.BASE, monster.id(), terms), null, Set.of());
  }

  private static List<Term> defence(
      double health, double armor, Map<DamageType, Double> resistances) {
    List<Term> terms = new ArrayList<>();
    terms.add(Term.amount(Stat.MAX_HEALTH, health));
    terms.add(Term.amount(Stat.ARMOR, armor));
    resistances.forEach((type, value) -> terms.add(Term.amount(Stat.resistanceTo(type), value)));
    return terms;
  }
}
