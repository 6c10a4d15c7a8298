package dsotool.emulator.pc.features.guilds;

import dsotool.emulator.pc.social.Profile;
import java.time.Instant;
import java.util.List;

/** A guild, with its members in the order of their joining. */
public record Guild(int id, String name, String message, List<Member> members) {
  // The ranks, as the wire and the store number them.
  public static final int MEMBER = 0;
  public static final int OFFICER = 1;
  public static final int LEADER = 2;

  /** The real limit is unknown. */
  private static final int SIZE = 100;

  public record Member(Profile profile, int rank, Instant joined) {}

  /** -1 for one who is not in it. */
  int rankOf(int character) {
    return members.stream()
        .filter(member -> member.profile.id() == character)
        .mapToInt(Member::rank)
        .findFirst()
        .orElse(-1);
  }

  int leader() {
    return members.stream()
        .filter(member -> member.rank == LEADER)
        .findFirst()
        .orElseThrow()
        .profile
        .id();
  }

  boolean isFull() {
    return members.size() >= SIZE;
  }
}
