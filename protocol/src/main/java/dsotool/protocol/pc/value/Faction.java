package dsotool.protocol.pc.value;

/**
 * Whose side an actor is on. The ids and types come from other emulators.
 *
 * @param own set for the player who receives it
 */
public record Faction(int id, int actor, int type, boolean own, boolean flag) {

  public static final int TRAPS = 0x10004;

  public static Faction ofNpc(int actor) {
    return new Faction(0x10000, actor, 1, false, false);
  }

  public static Faction ofHostile(int actor) {
    return new Faction(0x10001, actor, 2, false, false);
  }

  /** The client will not target one of these. */
  public static Faction ofTrap(int actor) {
    return new Faction(TRAPS, actor, 2, false, false);
  }

  public static Faction ofPlayersSummon(int actor) {
    return new Faction(TRAPS, actor, 0, false, false);
  }

  public static Faction ofLocalPlayer(int actor) {
    return new Faction(0x10002, actor, 0, true, false);
  }

  /** Live, each remote player has an id of its own. This way of making one is a guess. */
  public static Faction ofRemotePlayer(int actor) {
    return new Faction(0x20000 | (actor & 0xFFFF), actor, 0, false, false);
  }
}
