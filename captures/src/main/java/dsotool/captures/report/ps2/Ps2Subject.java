package dsotool.captures.report.ps2;

import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.Origin;
import dsotool.captures.report.sheet.Study;
import dsotool.captures.report.sheet.Subject;
import dsotool.captures.report.sheet.Table;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Part;
import dsotool.protocol.ps2.Frame;
import java.util.List;

/** The PS2 game's part of a report. */
public final class Ps2Subject implements Subject {
  private static final String OWN_ROOM = "I=3\nN=B.Beginner\nH=\nF=A\n";

  private final Findings findings;
  private final Lobby.Sheets sheets = new Lobby.Sheets();

  public Ps2Subject(Findings findings) {
    this.findings = findings;
  }

  @Override
  public List<Study> studiesOf(Conversation conversation) {

    findings.sign(Origin.LIKELY_AN_EMULATOR, "no recording of the PS2 game's own service is known");
    return List.of(new Requests(conversation, findings), new Lobby(sheets), this::fingerprint);
  }

  private void fingerprint(Captured message, Part part) {
    if (part.value() instanceof Frame frame
        && frame.verb().equals("+rom")
        && frame.body().startsWith(OWN_ROOM)) {
      findings.sign(Origin.LIKELY_THIS_EMULATOR, "the lobby lists this emulator's usual rooms");
    }
  }

  @Override
  public List<Table> tables() {
    List<String> columns = List.of("frame", "connection", "step");
    return List.of(
        new Table("lobbyJourney", "Journey through the lobby", columns, sheets.journey),
        sheets.rooms.toTable(),
        new Table("challenges", "Challenges", columns, sheets.challenges));
  }
}
