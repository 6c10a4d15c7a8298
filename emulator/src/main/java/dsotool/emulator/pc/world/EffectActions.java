package dsotool.emulator.pc.world;

import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.Modifier;
import dsotool.db.grammar.Stat;
import dsotool.protocol.pc.value.Ticks;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Does what an effect's modifiers do at once. Those that last are on the holder's sheet. */
final class EffectActions {
  private static final String STYLE_FOLLOWS = "CombatText";

  private final MapState state;
  private final Combat combat;
  private final Effects effects;

  EffectActions(MapState state, Combat combat, Effects effects) {
    this.state = state;
    this.combat = combat;
    this.effects = effects;
  }

  void act(ActiveEffect effect, List<Modifier> modifiers) {
    for (Modifier modifier : modifiers) {
      if (effect.holder().isAlive()) {
        act(effect, modifier);
      }
    }
  }

  private void act(ActiveEffect effect, Modifier modifier) {
    Actor holder = effect.holder();
    switch (modifier.attribute()) {
      // That the share is of the causer's damage is a guess.
      case CURR_HEALTH_POINTS_DMG ->
          changeHealth(
              effect, modifier, amount(effect, modifier, combat.rollDamage(effect.causer, holder)));
      case CURR_HEALTH_POINTS ->
          changeHealth(effect, modifier, amount(effect, modifier, (double) holder.maxHealth()));
      case CURR_SKILL_RESOURCE -> {
        if (holder instanceof Player) {
          holder.addResource(amount(effect, modifier, holder.stat(Stat.MAX_RESOURCE)));
          holder.vitalsChanged();
        }
      }
      case STOP_STATUS_EFFECT ->
          effects.removeIf(
              holder, other -> modifier.names().stream().anyMatch(other.template()::isCalled));
      // That either sign shortens the wait is a guess.
      case ACTIVE_COOL_DOWN ->
          shortenCooldowns(
              holder, modifier.targets(), left -> Math.abs(amount(effect, modifier, left)));
      case ACTOR_COOL_DOWN_RESET -> shortenCooldowns(holder, modifier.names(), left -> left);
      case DESPAWN -> {
        if (holder instanceof Creature creature) {
          state.at(state.tick() + 1, () -> state.map.dismiss(creature));
        }
      }
      default -> {}
    }
  }

  private static double amount(ActiveEffect effect, Modifier modifier, double whole) {
    return effect.valueOf(modifier) * (modifier.isRelative() ? whole : 1);
  }

  private void changeHealth(ActiveEffect effect, Modifier modifier, double change) {
    if (change >= 0) {
      combat.heal(effect.holder(), change);
      return;
    }
    List<DamageType> types = modifier.damageTypes();
    String style =
        modifier.targets().stream()
            .dropWhile(word -> !word.equalsIgnoreCase(STYLE_FOLLOWS))
            .skip(1)
            .findFirst()
            .orElse("");
    combat.harm(
        effect.causer,
        effect.holder(),
        -change,
        types.isEmpty() ? List.of(DamageType.PHYSICAL) : types,
        style);
  }

  /** Of the categories or skills that are named, or else of all. {@code cut} works in seconds. */
  private void shortenCooldowns(Actor holder, List<String> names, DoubleUnaryOperator cut) {
    holder.readyAt.replaceAll(
        (key, ready) ->
            ready > state.tick()
                    && (names.isEmpty() || names.stream().anyMatch(key::equalsIgnoreCase))
                ? ready
                    - (int)
                        Math.round(
                            Ticks.PER_SECOND
                                * cut.applyAsDouble(
                                    (ready - state.tick()) / (double) Ticks.PER_SECOND))
                : ready);
  }
}
