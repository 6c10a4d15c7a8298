package dsotool.emulator.pc.world;

/** Actors of different teams are enemies. Among players, their {@link Company} decides. */
public record Team(String name) {
  public static final Team PLAYERS = new Team("players");
  public static final Team CREATURES = new Team("creatures");
}
