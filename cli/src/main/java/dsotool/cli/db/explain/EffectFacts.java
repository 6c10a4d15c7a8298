package dsotool.cli.db.explain;

import dsotool.db.GameData;
import dsotool.db.grammar.EffectEntry;
import dsotool.db.grammar.Mode;
import dsotool.db.grammar.Modifier;
import dsotool.db.grammar.Operand;
import dsotool.db.template.StatusEffect;
import java.util.List;
import java.util.Optional;

/** A status effect's modifiers, and the entries that apply effects. */
public final class EffectFacts {
  private EffectFacts() {}

  public static Facts of(StatusEffect effect) {
    return new Facts()
        .add("seconds", effect.seconds())
        .add("pvpSeconds", effect.pvpSeconds())
        .add("tickSeconds", effect.tickSeconds())
        .add("maxStacks", effect.maxStacks())
        .add("keptOnDeath", effect.keptOnDeath())
        .add("exclusiveGroup", effect.exclusiveGroup())
        .add("deniesRivals", effect.deniesRivals())
        .add("whenLeavingTheMap", effect.persistence())
        .add("groups", effect.groups())
        .addTable("onStart", modifiers(effect.onStart()))
        .addTable("onTick", modifiers(effect.onTick()))
        .addTable("onStop", modifiers(effect.onStop()))
        .addTable("onDone", modifiers(effect.onDone()))
        .addTable("auras", effect.aura().stream().map(EffectFacts::aura).toList());
  }

  static List<Facts> entries(List<EffectEntry> entries, GameData game) {
    return entries.stream()
        .map(entry -> entry(entry, game.effects().find(entry.effectId())))
        .toList();
  }

  private static Facts entry(EffectEntry entry, Optional<StatusEffect> effect) {
    EffectEntry.Offset offset = entry.offset();
    return new Facts()
        .add("effect", entry.effectId())
        .add("wireIndex", effect.map(StatusEffect::wireIndex))
        .add("chance", entry.chance())
        .add("seconds", effect.isPresent() ? effect.get().secondsFor(entry) : entry.statedSeconds())
        .add("pvpSeconds", entry.pvpDuration())
        .add(
            "tickSeconds",
            effect.isPresent() ? effect.get().tickSecondsFor(entry) : entry.tickInterval())
        .add("delay", entry.delay())
        .add("parameters", entry.operands().stream().map(EffectFacts::operand).toList())
        .add("startsOn", entry.startsOn())
        .add("endsOn", entry.endsOn())
        .add(
            "offset",
            offset.equals(EffectEntry.Offset.NONE)
                ? null
                : List.of(offset.x(), offset.y(), offset.z()))
        .add("disabledIn", entry.disabledInRuleSet())
        .add("otherKeys", entry.otherKeys());
  }

  private static List<Facts> modifiers(List<Modifier> modifiers) {
    return modifiers.stream()
        .map(
            modifier ->
                new Facts()
                    .add("attribute", modifier.name())
                    .add("value", operand(modifier.value()))
                    .add("mode", modifier.mode() == Mode.NONE ? null : modifier.mode())
                    .add("targets", modifier.targets()))
        .toList();
  }

  static Object operand(Operand operand) {
    if (operand instanceof Operand.Parameter parameter) {
      return Operand.Parameter.NAMES.get(parameter.index());
    }
    return operand instanceof Operand.Name name ? name.text() : operand.resolve(List.of());
  }

  private static Facts aura(StatusEffect.Aura aura) {
    return new Facts()
        .add("effects", aura.effectIds())
        .add("targets", aura.targets())
        .add("radius", aura.radius());
  }
}
