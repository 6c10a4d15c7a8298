package dsotool.emulator.pc.world;

import dsotool.db.map.GameMap;
import java.util.List;
import java.util.Optional;

/**
 * Whom a character belongs with as it comes to a map.
 *
 * @param group 0 for none
 * @param groupMembers the ids of their characters
 * @param guild its name; empty for none
 */
public record Ties(int group, List<Integer> groupMembers, String guild, Optional<Seat> seat) {
  public static final Ties NONE = new Ties(0, List.of(), "", Optional.empty());

  /** A place in a match of so many players. Team 0 is blue, and 1 red. */
  public record Seat(int match, int mode, int team, int players) {
    public String waitingPlace() {
      return entry("Entry");
    }

    public String startingPlace() {
      return entry("Respawn");
    }

    private String entry(String type) {
      return GameMap.Entry.ofTeam(team == 0 ? "BlueTeam" : "RedTeam", type);
    }
  }
}
