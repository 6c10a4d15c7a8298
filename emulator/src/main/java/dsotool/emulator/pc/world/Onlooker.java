package dsotool.emulator.pc.world;

/** Hears what comes within one player's sight. */
public interface Onlooker {
  /** The first call: the player's own actor. */
  Watcher entered(Player self);

  Watcher noticed(Actor actor);

  void groundEffectAppeared(GroundEffect effect);

  void groundEffectEnded(GroundEffect effect);
}
