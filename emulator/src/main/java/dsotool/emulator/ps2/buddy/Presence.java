package dsotool.emulator.ps2.buddy;

import dsotool.emulator.ps2.saved.Persona;
import dsotool.emulator.ps2.session.Request;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.TagWriter;
import java.util.Set;

/**
 * What a player shows to buddies.
 *
 * @param show one of {@code DISC CHAT AWAY XA DND PASS}
 * @param product the status line
 * @param status a record of its own, passed on unread
 */
record Presence(String show, String product, String status) {
  static final Presence OFFLINE = new Presence("DISC", "", "");

  /** For a player in the lobby whose Messenger is not connected. Buddies can challenge this. */
  static final Presence IN_LOBBY = new Presence("CHAT", "is online", "");

  private static final Set<String> SHOWS = Set.of("DISC", "CHAT", "AWAY", "XA", "DND", "PASS");
  private static final int MAX_TEXT = 255;

  /** What the request leaves out stays as it is. */
  Presence changedBy(Request request) {
    String wanted = request.fields().text("SHOW");
    return new Presence(
        SHOWS.contains(wanted) ? wanted : show,
        request.fields().has("PROD") ? request.text("PROD", MAX_TEXT) : product,
        request.fields().has("STAT") ? request.text("STAT", MAX_TEXT) : status);
  }

  boolean isRacing() {
    return show.equals("PASS");
  }

  Frame pushAbout(Persona persona) {
    return new TagWriter()
        .text("USER", persona.name())
        .text("SHOW", show)
        .text("PROD", product)
        .text("STAT", status)
        .frame("PGET");
  }
}
