package dsotool.emulator.pc.world;

import dsotool.db.grammar.EffectModifier;
import dsotool.db.template.StatusEffect;

/** An effect that an actor holds. Applying it again refreshes this same instance. */
public final class ActiveEffect {
  private final int instance;
  private final Actor holder;
  EffectSpec dose;
  Actor causer;
  int startTick;
  int stacks = 1;
  int nextAction;

  /** What follows if it runs its full time. */
  Runnable sequel = () -> {};

  ActiveEffect(int instance, Actor holder, Actor causer, EffectSpec dose, int tick) {
    this.instance = instance;
    this.holder = holder;
    this.causer = causer;
    this.dose = dose;
    startTick = tick;
    nextAction = tick + dose.interval();
  }

  public int instance() {
    return instance;
  }

  public Actor holder() {
    return holder;
  }

  public Actor causer() {
    return causer;
  }

  public EffectSpec dose() {
    return dose;
  }

  public StatusEffect template() {
    return dose.template();
  }

  public int startTick() {
    return startTick;
  }

  public int stacks() {
    return stacks;
  }

  public boolean isPermanent() {
    return dose.duration() == EffectSpec.PERMANENT;
  }

  public int endTick() {
    return isPermanent() ? Integer.MAX_VALUE : startTick + dose.duration();
  }

  double valueOf(EffectModifier modifier) {
    return modifier.value().resolve(dose.parameters()) * stacks;
  }
}
