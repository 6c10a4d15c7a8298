package dsotool.emulator.pc.world;

/** Hears, for one player, what happens to one actor while that is in sight. */
public interface ActorListener {
  /** The last call: it is out of sight, or has left the map. */
  void lost();

  void teleported();

  void cast(Cast cast);

  /** A channel is over. */
  void castStopped(Cast cast);

  void struck(Damage damage);

  void killed(Damage damage);

  void revived();

  /** A creature's health has changed without a hit. */
  void recovered();

  /** A player's level, its visible gear or what stands over its head has changed. */
  void changedLook();

  void effectApplied(ActiveEffect effect);

  void effectRemoved(ActiveEffect effect);
}
