package dsotool.emulator.pc.world;

/** Hears what happens within one player's sight, that player's own doings included. */
public interface Onlooker {
  void noticed(Actor actor);

  /** It is out of sight, or has left the map. */
  void lost(Actor actor);

  void moved(Actor actor);

  void teleported(Actor actor);

  void cast(Cast cast);

  void struck(Blow blow);

  void killed(Blow blow);

  void revived(Player player);

  /** Its health changed without a blow. */
  void recovered(Creature creature);

  /** Its level or its visible gear changed. */
  void changedLook(Player player);

  void effectApplied(ActiveEffect effect);

  void effectRemoved(ActiveEffect effect);

  void groundEffectAppeared(GroundEffect effect);

  void groundEffectEnded(GroundEffect effect);
}
