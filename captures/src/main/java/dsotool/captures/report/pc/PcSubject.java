package dsotool.captures.report.pc;

import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.Study;
import dsotool.captures.report.sheet.Subject;
import dsotool.captures.report.sheet.Table;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.view.Lens;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The PC game's part of a report. */
public final class PcSubject implements Subject {
  private final Findings findings;
  private final Lens lens;
  private final Play.Tallies tallies = new Play.Tallies();
  private final List<List<@Nullable Object>> journey = new ArrayList<>();
  private final List<List<@Nullable Object>> arrivals = new ArrayList<>();

  public PcSubject(Findings findings, Lens lens) {
    this.findings = findings;
    this.lens = lens;
  }

  @Override
  public List<Study> studiesOf(Conversation conversation) {
    return List.of(
        new Milestones(journey),
        new Admission(conversation, findings),
        new Arrival(conversation, findings, arrivals),
        new ActorRequests(conversation, findings),
        new Fingerprints(findings),
        new Play(tallies, lens));
  }

  @Override
  public List<Table> tables() {
    return List.of(
        new Table("journey", "Journey", List.of("frame", "connection", "step"), journey),
        new Table(
            "arrival",
            "Arrival",
            List.of("connection", "index", "command", "count", "bits"),
            arrivals),
        tallies.casts.toTable(),
        tallies.effects.toTable(),
        tallies.creatures.toTable(),
        tallies.loot.toTable());
  }
}
