package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** The scores, both during a match and at its end. */
public record PvpMatchInfo(
    int startTick, int duration, List<Team> teams, String battleground, int bonusTicks)
    implements Command {
  /**
   * One side of a match: 0 is blue and 1 is red. The score counts rounds, and the chances of all
   * sides make 1.
   */
  public record Team(int team, int score, int unk, float chance, List<Fighter> players) {}

  /**
   * One player of a match, whose entity the receiver must know. The honour is what this match has
   * earned. Most of the names come from another emulator.
   */
  public record Fighter(
      int entity,
      int honour,
      List<Integer> honourParts,
      int roundsWon,
      int kills,
      int deaths,
      int damage,
      int score,
      float support,
      int rating,
      int level,
      boolean enemy,
      String name,
      int characterClass,
      List<Award> awards,
      int roundsLost) {}

  /** A distinction won in a match. What its numbers and its text hold is unknown. */
  public record Award(String id, int a, int b, String text) {}
}
