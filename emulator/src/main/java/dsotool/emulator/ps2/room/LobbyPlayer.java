package dsotool.emulator.ps2.room;

import dsotool.emulator.ps2.saved.Persona;
import dsotool.emulator.ps2.saved.Standing;
import dsotool.emulator.ps2.session.ConsoleSession;
import dsotool.protocol.ps2.Flags;
import dsotool.protocol.ps2.TagWriter;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A persona that is signed in to the lobby. */
public final class LobbyPlayer {
  /** What {@code sele} turns on and off. The names are its keys. */
  public enum Topic {
    ROOMS,
    USERS,
    MESGS
  }

  private final ConsoleSession session;

  private final Set<Topic> topics;
  private Standing standing;
  private String raceSettings = "";
  @Nullable Room room;

  /** Whether a preview has left the console believing that it is in a room. */
  boolean previewing;

  /**
   * Makes a player who is in no room.
   *
   * @param topics stays the connection's, since it outlasts a change of persona
   */
  public LobbyPlayer(ConsoleSession session, Set<Topic> topics, Standing standing) {
    this.session = session;

    this.topics = topics;
    this.standing = standing;
  }

  public ConsoleSession session() {
    return session;
  }

  public Persona persona() {
    return standing.persona();
  }

  public String name() {
    return persona().name();
  }

  /** The address that its connection comes from. */
  public int ip() {
    return session.remote().ip();
  }

  public Optional<Room> room() {
    return Optional.ofNullable(room);
  }

  public void push(Topic topic, byte[] frame) {
    if (topics.contains(topic)) {
      session.send(frame);
    }
  }

  /** Sends it a line of chat. */
  public void hear(LobbyPlayer sender, String text, int flags) {
    push(Topic.MESGS, Pushes.message(sender.name(), text, flags));
  }

  public void setStanding(Standing newer) {
    standing = newer;
    showChange();
  }

  /** The token of {@code auxi}, which others see in their user list. */
  public void setRaceSettings(String token) {
    raceSettings = token;
    showChange();
  }

  /** Its entry in a user list. */
  public TagWriter row() {
    return new TagWriter()
        .number("I", persona().id())
        .text("N", name())
        .flags("F", Flags.NONE)
        .address("A", ip())
        .number("R", standing.rank())
        .text("S", StatLines.brief(standing))
        .text("X", raceSettings)
        // The reader takes this for its room's head count, and its absence for zero.
        .number("T", room == null ? 0 : room.count());
  }

  /** Its own row is left out, or the game would let it challenge itself. */
  void showChange() {
    if (room != null) {
      byte[] row = row().frame("+usr").toBytes();
      room.membersBut(this).forEach(other -> other.push(Topic.USERS, row));
    }
  }
}
