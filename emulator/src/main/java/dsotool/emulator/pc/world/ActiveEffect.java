package dsotool.emulator.pc.world;

import dsotool.db.grammar.Modifier;
import dsotool.db.template.StatusEffect;

/** An effect that an actor holds. Applying it again refreshes this same instance. */
public final class ActiveEffect {
  private final int instance;
  private final Actor holder;
  EffectSpec spec;
  Actor causer;
  int startTick;
  int stacks = 1;
  int nextAction;
  boolean inherent;

  /** What follows if it runs its full time. */
  Runnable sequel = () -> {};

  ActiveEffect(int instance, Actor holder, Actor causer, EffectSpec spec, int tick) {
    this.instance = instance;
    this.holder = holder;
    this.causer = causer;
    this.spec = spec;
    startTick = tick;
    nextAction = tick + spec.interval();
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

  public EffectSpec spec() {
    return spec;
  }

  public StatusEffect template() {
    return spec.template();
  }

  public int startTick() {
    return startTick;
  }

  public int stacks() {
    return stacks;
  }

  public boolean isPermanent() {
    return spec.duration() == EffectSpec.PERMANENT;
  }

  public int endTick() {
    return isPermanent() ? Integer.MAX_VALUE : startTick + spec.duration();
  }

  /** Names what follows if it runs its full time. */
  public void whenDone(Runnable action) {
    sequel = action;
  }

  /** Whether it is part of its holder, as a talent is. Nothing but its source removes it. */
  public boolean isInherent() {
    return inherent;
  }

  /** Its variables and its level are its causer's. */
  double valueOf(Modifier modifier) {
    return modifier.value().resolve(spec.parameters(), causer.sheet.variables())
        * stacks
        * holder.map().data().sheetRules().growthOf(modifier, causer.level());
  }
}
