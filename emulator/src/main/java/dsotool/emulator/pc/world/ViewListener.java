package dsotool.emulator.pc.world;

/** Hears what comes within one player's sight. */
public interface ViewListener {
  /** The first call: the player's own actor. */
  ActorListener entered(Player self);

  ActorListener noticed(Actor actor);

  void groundEffectAppeared(GroundEffect effect);

  void groundEffectEnded(GroundEffect effect);
}
