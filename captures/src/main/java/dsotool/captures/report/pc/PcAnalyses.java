package dsotool.captures.report.pc;

import dsotool.captures.report.sheet.Analysis;
import dsotool.captures.report.sheet.EventTable;
import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.GameAnalyses;
import dsotool.captures.report.sheet.ReportTable;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.view.DisplayOptions;
import java.util.List;

/** The PC game's part of a report. */
public final class PcAnalyses implements GameAnalyses {
  private final Findings findings;
  private final DisplayOptions display;
  private final PlayCounts.Tallies tallies = new PlayCounts.Tallies();
  private final EventTable journey =
      new EventTable("journey", "Journey", List.of("frame", "connection", "step"));
  private final EventTable arrivals =
      new EventTable(
          "arrival", "Arrival", List.of("connection", "index", "command", "count", "bits"));

  public PcAnalyses(Findings findings, DisplayOptions display) {
    this.findings = findings;
    this.display = display;
  }

  @Override
  public List<Analysis> analysesOf(Conversation conversation) {
    return List.of(
        new Milestones(journey),
        new UnansweredHellos(conversation, findings),
        new ArrivalListing(conversation, findings, arrivals),
        new ActorRequests(conversation, findings),
        new Fingerprints(findings),
        new PlayCounts(tallies, display));
  }

  @Override
  public List<ReportTable> tables() {
    return List.of(
        journey.toTable(),
        arrivals.toTable(),
        tallies.casts.toTable(),
        tallies.effects.toTable(),
        tallies.creatures.toTable(),
        tallies.loot.toTable());
  }
}
