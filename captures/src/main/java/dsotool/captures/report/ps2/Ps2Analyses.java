package dsotool.captures.report.ps2;

import dsotool.captures.report.sheet.Analysis;
import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.GameAnalyses;
import dsotool.captures.report.sheet.Origin;
import dsotool.captures.report.sheet.Place;
import dsotool.captures.report.sheet.ReportTable;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Part;
import dsotool.protocol.ps2.Frame;
import java.util.List;

/** The PS2 game's part of a report. */
public final class Ps2Analyses implements GameAnalyses {
  private static final String OWN_ROOM = "I=3\nN=B.Beginner\nH=\nF=A\n";

  private final Findings findings;
  private final LobbyEvents.Sheets sheets = new LobbyEvents.Sheets();

  public Ps2Analyses(Findings findings) {
    this.findings = findings;
  }

  @Override
  public List<Analysis> analysesOf(Conversation conversation) {

    findings.sign(Origin.LIKELY_AN_EMULATOR, "no recording of the PS2 game's own service is known");
    return List.of(
        new Requests(conversation, findings),
        new LobbyEvents(conversation, sheets),
        this::fingerprint);
  }

  private void fingerprint(Captured message, Part part, Place place) {
    if (part.value() instanceof Frame frame
        && frame.verb().equals("+rom")
        && frame.body().startsWith(OWN_ROOM)) {
      findings.sign(Origin.LIKELY_THIS_EMULATOR, "the lobby lists this emulator's usual rooms");
    }
  }

  @Override
  public List<ReportTable> tables() {

    return List.of(sheets.journey.toTable(), sheets.rooms.toTable(), sheets.challenges.toTable());
  }
}
