package dsotool.captures.report.ps2;

import dsotool.captures.report.sheet.Analysis;
import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.ReportTable;
import dsotool.captures.report.sheet.Tally;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Part;
import dsotool.protocol.Side;
import dsotool.protocol.ps2.Flags;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.TagFields;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells of one connection's sign-in, rooms and challenges. */
final class LobbyEvents implements Analysis {

  /** What all connections add up to. */
  static final class Sheets {
    final List<List<@Nullable Object>> journey = new ArrayList<>();
    final List<List<@Nullable Object>> challenges = new ArrayList<>();
    final Tally rooms =
        new Tally(
            "rooms", "Rooms", List.of("room"), List.of("joined", "created", "listed", "linesSaid"));
  }

  private final Sheets sheets;

  private String persona = "the player";
  private String room = "";

  LobbyEvents(Sheets sheets) {
    this.sheets = sheets;
  }

  @Override
  public void see(Captured message, Part part) {
    if (!(part.value() instanceof Frame frame) || message.layer() != Layer.GAME) {
      return;
    }
    if (message.from() == Side.CLIENT) {
      request(message, frame.verb(), frame.fields());
    } else if (frame.code().isEmpty() || frame.verb().equals("news")) {
      answer(message, frame.verb(), frame.fields());
    } else {
      note(
          sheets.journey, message, "'" + frame.verb() + "' is refused with '" + frame.code() + "'");
    }
  }

  private void request(Captured message, String verb, TagFields tags) {
    if (verb.equals("chal")) {
      String rival = tags.text("PERS");
      note(
          sheets.challenges,
          message,
          persona + (rival.equals("*") ? " cancels" : " is ready to race " + rival));
    } else if (verb.equals("rank")) {
      note(sheets.challenges, message, persona + " reports a result");
    } else if (verb.equals("mesg") && (Flags.parse(tags.text("ATTR")) & Flags.CHALLENGE) != 0) {
      note(sheets.challenges, message, persona + stanceOf(tags.text("TEXT")) + tags.text("PRIV"));
    } else if (verb.equals("mesg") && !tags.has("PRIV") && !room.isEmpty()) {
      sheets.rooms.count(room, "linesSaid");
    }
  }

  private static String stanceOf(String text) {
    return switch (text) {
      case "ACPT" -> " accepts ";
      case "DECL" -> " declines ";
      case "BLOC" -> " blocks ";
      default -> " challenges ";
    };
  }

  private void answer(Captured message, String verb, TagFields tags) {
    switch (verb) {
      case "@dir" ->
          note(
              sheets.journey,
              message,
              tags.has("ADDR")
                  ? "sent to " + tags.text("ADDR") + ":" + tags.text("PORT")
                  : "turned away");
      case "acct" -> note(sheets.journey, message, "registers");
      case "auth" -> note(sheets.journey, message, "signs in as " + tags.text("NAME"));
      case "AUTH" -> note(sheets.journey, message, "signs in to the messenger");
      case "pers" -> {
        persona = Findings.shortened(tags.text("PERS"));
        note(sheets.journey, message, "plays as " + persona);
      }
      case "move", "room" -> enter(message, tags.text("NAME"), verb.equals("room"));
      case "+rom" -> tags.find("N").ifPresent(name -> sheets.rooms.count(name, "listed"));
      case "+ses" ->
          note(
              sheets.challenges,
              message,
              tags.text("SELF")
                  + " is sent to race "
                  + tags.text("OPPO")
                  + " at "
                  + tags.text("ADDR"));
      default -> {}
    }
  }

  private void enter(Captured message, String name, boolean created) {
    room = Findings.shortened(name);
    if (!room.isEmpty()) {
      sheets.rooms.count(room, created ? "created" : "joined");
    }
    note(
        sheets.journey,
        message,
        room.isEmpty() ? "leaves the room" : (created ? "opens " : "joins ") + room);
  }

  private static void note(List<List<@Nullable Object>> rows, Captured message, String step) {
    if (rows.size() < ReportTable.MAX_ROWS) {
      rows.add(
          ReportTable.row(
              message.frame(), message.conversation().toString(), Findings.shortened(step)));
    }
  }
}
