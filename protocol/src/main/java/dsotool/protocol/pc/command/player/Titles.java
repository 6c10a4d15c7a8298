package dsotool.protocol.pc.command.player;

/** What stands over another player's head. */
public record Titles(int titleType, String title, String pvpTitle, String emblem) {
  public static Titles of(int type, String title, int pvpRank) {
    return new Titles(type, title, (pvpRank < 10 ? "pvptitle0" : "pvptitle") + pvpRank, "");
  }
}
