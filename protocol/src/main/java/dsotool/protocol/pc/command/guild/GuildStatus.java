package dsotool.protocol.pc.command.guild;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/**
 * The player's whole guild, or zeros for none. Another emulator puts the leader in unkA and the
 * number of members in unkB.
 */
public record GuildStatus(
    int kind,
    int guild,
    String name,
    int context,
    boolean flag,
    int unkA,
    int unkB,
    List<Member> members)
    implements Command {
  /**
   * One member. The rank is 0 for a member, 1 for an officer and 2 for the leader. The date runs
   * from year to second, and another emulator takes it for that of joining.
   */
  public record Member(
      int character,
      int entity,
      String name,
      int characterClass,
      int level,
      List<Boolean> online,
      boolean flag,
      int rank,
      List<Integer> date) {}
}
