package dsotool.captures.report.ps2;

import dsotool.captures.report.sheet.Analysis;
import dsotool.captures.report.sheet.EventTable;
import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.Place;
import dsotool.captures.report.sheet.Tally;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Part;
import dsotool.protocol.Side;
import dsotool.protocol.ps2.Flags;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.TagFields;
import java.util.List;

/** Tells of one connection's sign-in, rooms and challenges. */
final class LobbyEvents implements Analysis {

  /** What all connections add up to. */
  static final class Sheets {
    private static final List<String> STEPS = List.of("frame", "connection", "step");

    final EventTable journey = new EventTable("lobbyJourney", "Journey through the lobby", STEPS);
    final EventTable challenges = new EventTable("challenges", "Challenges", STEPS);
    final Tally rooms =
        new Tally(
            "rooms", "Rooms", List.of("room"), List.of("joined", "created", "listed", "linesSaid"));
  }

  private final Conversation conversation;
  private final Sheets sheets;

  private String persona = "the player";
  private String room = "";

  LobbyEvents(Conversation conversation, Sheets sheets) {
    this.conversation = conversation;
    this.sheets = sheets;
  }

  @Override
  public void see(Captured message, Part part, Place place) {
    if (!(part.value() instanceof Frame frame) || message.layer() != Layer.GAME) {
      return;
    }
    if (message.from() == Side.CLIENT) {
      request(place, frame.verb(), frame.fields());
    } else if (frame.code().isEmpty() || frame.verb().equals("news")) {
      answer(place, frame.verb(), frame.fields());
    } else {
      note(sheets.journey, place, "'" + frame.verb() + "' is refused with '" + frame.code() + "'");
    }
  }

  private void request(Place place, String verb, TagFields tags) {
    if (verb.equals("chal")) {
      String rival = tags.text("PERS");
      note(
          sheets.challenges,
          place,
          persona + (rival.equals("*") ? " cancels" : " is ready to race " + rival));
    } else if (verb.equals("rank")) {
      note(sheets.challenges, place, persona + " reports a result");
    } else if (verb.equals("mesg") && (Flags.parse(tags.text("ATTR")) & Flags.CHALLENGE) != 0) {
      note(sheets.challenges, place, persona + stanceOf(tags.text("TEXT")) + tags.text("PRIV"));
    } else if (verb.equals("mesg") && !tags.has("PRIV") && !room.isEmpty()) {
      sheets.rooms.count(place, room, "linesSaid");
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

  private void answer(Place place, String verb, TagFields tags) {
    switch (verb) {
      case "@dir" ->
          note(
              sheets.journey,
              place,
              tags.has("ADDR")
                  ? "sent to " + tags.text("ADDR") + ":" + tags.text("PORT")
                  : "turned away");
      case "acct" -> note(sheets.journey, place, "registers");
      case "auth" -> note(sheets.journey, place, "signs in as " + tags.text("NAME"));
      case "AUTH" -> note(sheets.journey, place, "signs in to the messenger");
      case "pers" -> {
        persona = Findings.shortened(tags.text("PERS"));
        note(sheets.journey, place, "plays as " + persona);
      }
      case "move", "room" -> enter(place, tags.text("NAME"), verb.equals("room"));
      case "+rom" -> tags.find("N").ifPresent(name -> sheets.rooms.count(place, name, "listed"));
      case "+ses" ->
          note(
              sheets.challenges,
              place,
              tags.text("SELF")
                  + " is sent to race "
                  + tags.text("OPPO")
                  + " at "
                  + tags.text("ADDR"));
      default -> {}
    }
  }

  private void enter(Place place, String name, boolean created) {
    room = Findings.shortened(name);
    if (!room.isEmpty()) {
      sheets.rooms.count(place, room, created ? "created" : "joined");
    }
    note(
        sheets.journey,
        place,
        room.isEmpty() ? "leaves the room" : (created ? "opens " : "joins ") + room);
  }

  private void note(EventTable rows, Place place, String step) {
    rows.add(place, place.frame(), conversation.toString(), Findings.shortened(step));
  }
}
