package dsotool.emulator.pc.world;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whom a player stands with and against, and what others see over its head. */
public final class Company {
  /** The one map where flagged players fight to the death outside a match. */
  private static final String OPEN_ARENA = "a0201_basicarena";

  /** The type is 0 for none, 1 for an achievement's title and 2 for the PvP rank. */
  public record Title(int type, String id) {
    public static final Title NONE = new Title(0, "");
  }

  private final Player player;
  private final Optional<Ties.Seat> seat;
  private int group;
  private String guild;
  private Title title = Title.NONE;
  private int honour;
  private boolean flagged;

  Company(Player player, Ties ties) {
    this.player = player;
    seat = ties.seat();
    group = ties.group();
    guild = ties.guild();
    flagged = seat.isPresent();
  }

  /** Present in a match. */
  public Optional<Ties.Seat> seat() {
    return seat;
  }

  /** 0 for none. */
  public int group() {
    return group;
  }

  public void setGroup(int id) {
    group = id;
  }

  /** The others of its group who are on this instance, the dead too. */
  public List<Player> groupMembers() {
    return group == 0
        ? List.of()
        : player.map().players().stream()
            .filter(other -> other != player && other.company().group == group)
            .toList();
  }

  /** Who shares in its kills: itself, and the living of its group. */
  public List<Player> sharers() {
    return Stream.concat(Stream.of(player), groupMembers().stream().filter(Player::isAlive))
        .toList();
  }

  public String guild() {
    return guild;
  }

  public void setGuild(String name) {
    if (!name.equals(guild)) {
      guild = name;
      show();
    }
  }

  public Title title() {
    return title;
  }

  public void setTitle(Title next) {
    title = next;
    show();
  }

  public int honour() {
    return honour;
  }

  public void setHonour(int total) {
    honour = total;
    show();
  }

  public boolean isFlagged() {
    return flagged;
  }

  /** In a match the flag stays on. */
  public void setFlagged(boolean on) {
    flagged = on || seat.isPresent();
    show();
  }

  boolean fights(Company other) {
    if (!flagged || !other.flagged || other == this) {
      return false;
    }
    return seat.isPresent()
        ? other.seat.filter(theirs -> theirs.team() != seat.get().team()).isPresent()
        : group == 0 || group != other.group;
  }

  boolean mayBeKilledByPlayers() {
    return seat.isPresent() || player.map().definition().id().equals(OPEN_ARENA);
  }

  private void show() {
    player.tellListeners(ActorListener::changedLook);
  }
}
