package dsotool.captures.report.ps2;

import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.Origin;
import dsotool.captures.report.sheet.Study;
import dsotool.captures.report.sheet.Subject;
import dsotool.captures.report.sheet.Table;
import dsotool.captures.traffic.Conversation;
import java.util.List;

/** The PS2 game's part of a report. */
public final class Ps2Subject implements Subject {
  private final Findings findings;
  private final Lobby.Sheets sheets = new Lobby.Sheets();

  public Ps2Subject(Findings findings) {
    this.findings = findings;
  }

  @Override
  public List<Study> studiesOf(Conversation conversation) {
    // EA's service for this game closed long ago, and no recording of it is known.
    findings.sign(Origin.LIKELY_AN_EMULATOR, "the PS2 game's own service is closed");
    return List.of(new Requests(conversation, findings), new Lobby(sheets));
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
