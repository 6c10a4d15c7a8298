package dsotool.emulator.pc.feature;

/**
 * The steps that put a player into the world, in the order of an emulator that is played with the
 * retail client. Within a step, features take their turns in the order of their installing.
 */
public enum ArrivalStage {
  /**
   * A message of its own: NPCs that are announced inside the next are drawn but cannot be selected.
   */
  ANNOUNCE(true),
  /** The client takes a match's description only before its own player. */
  MATCH(false),
  PLAYER(false),
  TALENTS(false),
  ITEMS(false),
  SKILLS(false),
  QUESTS(false),
  EXITS(false),
  /** The client builds the scene's entities here. */
  SCENE(false),
  IN_SCENE(false),
  READY(true),
  /** The client may drop the first copies of some lists while it rebuilds its windows. */
  SECOND_COPY(true);

  final boolean endsMessage;

  ArrivalStage(boolean endsMessage) {
    this.endsMessage = endsMessage;
  }
}
