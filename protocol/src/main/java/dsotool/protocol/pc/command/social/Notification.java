package dsotool.protocol.pc.command.social;

import static dsotool.protocol.wire.Types.BLOB;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U16;
import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** The invitations that wait for the player. */
public record Notification(int form, List<Note> notes) implements Command {
  public static final Notification NONE = new Notification(1, List.of());

  public static final Layout<Notification> LAYOUT =
      f ->
          new Notification(
              f.field("form", U8, Notification::form),
              f.field("notes", Note.LAYOUT.countedBy(U16), Notification::notes));

  public record Note(
      int kind, Bits guid, int receiver, int subject, int sender, String json, String time) {
    static final Layout<Note> LAYOUT =
        f ->
            new Note(
                f.field("kind", U8, Note::kind),
                f.field("guid", BLOB, Note::guid),
                f.field("receiver", GameTypes.CHARACTER_ID, Note::receiver),
                f.field("subject", U32, Note::subject),
                f.field("sender", GameTypes.CHARACTER_ID, Note::sender),
                f.field("json", GameTypes.PERSONAL_TEXT, Note::json),
                f.field("time", STR, Note::time));
  }
}
