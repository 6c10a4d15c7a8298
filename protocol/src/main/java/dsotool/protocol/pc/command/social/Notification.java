package dsotool.protocol.pc.command.social;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Bits;
import java.util.List;

/** The invitations that wait for the player. */
public record Notification(int form, List<Note> notes) implements Command {
  public static final Notification NONE = of(List.of());

  public static Notification of(List<Note> notes) {
    return new Notification(1, notes);
  }

  public record Note(
      int kind, Bits guid, int receiver, int subject, int sender, String json, String time) {}
}
