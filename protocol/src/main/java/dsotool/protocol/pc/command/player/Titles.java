package dsotool.protocol.pc.command.player;

/** What stands over another player's head. */
public record Titles(int titleType, String title, String pvpTitle, String emblem) {
  public static final Titles NONE = new Titles(0, "", "pvptitle00", "");
}
