package dsotool.captures.report;

import static java.util.Objects.requireNonNull;

import dsotool.captures.CommandTrace;
import dsotool.captures.decode.Capture;
import dsotool.captures.pc.PcGrammar;
import dsotool.captures.report.pc.PcAnalyses;
import dsotool.captures.report.ps2.Ps2Analyses;
import dsotool.captures.report.sheet.Analysis;
import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.GameAnalyses;
import dsotool.captures.report.sheet.Place;
import dsotool.captures.report.sheet.ReportTable;
import dsotool.captures.report.sheet.Tally;
import dsotool.captures.report.trace.TraceAnalysis;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Flow;
import dsotool.captures.traffic.Game;
import dsotool.captures.traffic.Gap;
import dsotool.captures.traffic.Grammar;
import dsotool.captures.traffic.Observer;
import dsotool.captures.traffic.Part;
import dsotool.captures.traffic.Reading;
import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.Stopwatch;
import dsotool.protocol.Side;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Watches a capture go by, and puts each game's questions to each of its connections. */
public final class Reporter implements Observer {
  private final Findings findings = new Findings();
  private final Map<Game, GameAnalyses> games = new EnumMap<>(Game.class);
  private final Map<Conversation, List<Analysis>> open = new HashMap<>();
  private final SortedMap<Integer, Conversation> listed = new TreeMap<>();
  private final Set<String> malformed = new HashSet<>();
  private final TraceAnalysis traces = new TraceAnalysis(findings);
  private final Stopwatch stopwatch = new Stopwatch();
  private final Tally commands =
      new Tally(
          "commands",
          "Commands",
          List.of("name", "from"),
          List.of("count", "bits", "undecodedBits"));
  private long messages;

  public Reporter(DisplayOptions display) {
    games.put(Game.PC, new PcAnalyses(findings, display));
    games.put(Game.PS2, new Ps2Analyses(findings));
  }

  @Override
  public void message(Captured message) {
    see(message, message.read());
  }

  /** For a caller that has decoded the message already. */
  public void see(Captured message, Reading reading) {
    stopwatch.start(message);
    Conversation conversation = message.conversation();
    List<Analysis> analyses =
        open.computeIfAbsent(
            conversation, requireNonNull(games.get(conversation.game()))::analysesOf);
    for (Part part : reading.parts()) {
      Place place = new Place(message.frame(), messages++, message.from());
      List<String> row = List.of(part.name(), message.from().name().toLowerCase(Locale.ROOT));
      commands.add(place, row, "count", 1);
      commands.add(place, row, "bits", part.fields().width());
      commands.add(place, row, "undecodedBits", part.undecodedBits());
      // A wrong layout fails each time that it is used, and once is enough to say so.
      if (part.problem() != null && malformed.add(part.name())) {
        findings.add(
            "malformed",
            conversation,
            place,
            part.name()
                + " does not fit its layout ("
                + part.problem()
                + "). Check --build and --quirk.");
      }
      traces.see(message, part, place);
      for (Analysis analysis : analyses) {
        analysis.see(message, part, place);
      }
    }
  }

  @Override
  public void gap(Gap gap) {
    String consequence =
        gap.conversation().flow(gap.from()).uncaptured() > 0
            ? " The other side acknowledged datagrams that the capture lacks, so the loss may be"
                + " the capture's."
            : gap.conversation().game() == Game.PC
                ? " A client waits at such a hole silently, and for good."
                : "";
    // What waited behind the hole is delivered next.
    Place behind = new Place(gap.frame(), messages, gap.from());
    findings.add("hole", gap.conversation(), behind, "There is a hole: " + gap + "." + consequence);
  }

  @Override
  public void trace(CommandTrace trace, Grammar usual) {
    if (usual instanceof PcGrammar grammar) {
      traces.see(trace, grammar.fromServer(), messages);
    }
  }

  @Override
  public void ended(Conversation conversation) {
    open.getOrDefault(conversation, List.of()).forEach(Analysis::conclude);
    open.remove(conversation);
    if (conversation.number() <= ReportTable.MAX_ROWS) {
      listed.put(conversation.number(), conversation);
    }
  }

  /** Call this once the whole capture has been read. */
  public Report finish(Capture.Totals totals) {
    List<ReportTable> tables = new ArrayList<>(List.of(connections()));
    games.values().forEach(game -> tables.addAll(game.tables()));
    tables.add(traces.table());
    tables.add(commands.toTable());
    if (totals.cause() != null && !listed.isEmpty()) {
      findings.replaceAll(
          "snap-length",
          requireNonNull(listed.get(listed.firstKey())),
          "This capture is incomplete: " + totals.cause() + ".");
    }
    return new Report(
        totals,
        messages,
        findings.origin(),
        findings.reasons(),
        findings.list(),
        findings.count(),
        tables);
  }

  private ReportTable connections() {
    return new ReportTable(
        "connections",
        "Connections",
        List.of(
            "number",
            "tier",
            "name",
            "port",
            "start",
            "end",
            "payloads",
            "bytes",
            "resends",
            "roundTripMs",
            "slowestMs"),
        listed.values().stream().map(this::describe).toList(),
        List.of());
  }

  private List<@Nullable Object> describe(Conversation each) {
    Flow client = each.flow(Side.CLIENT);
    Flow server = each.flow(Side.SERVER);
    // The end at which the capture was made answers at once, so the slower direction is the path.
    LongSummaryStatistics trips =
        client.roundTrips().getAverage() >= server.roundTrips().getAverage()
            ? client.roundTrips()
            : server.roundTrips();
    return ReportTable.row(
        each.number(),
        each.tier(),
        each.name(),
        each.serverPort(),
        seconds(each.firstMicros()),
        seconds(each.lastMicros()),
        client.payloads() + server.payloads(),
        client.bytes() + server.bytes(),
        client.resends() + server.resends(),
        trips.getCount() == 0 ? null : BigDecimal.valueOf(Math.round(trips.getAverage() / 100), 1),
        trips.getCount() == 0 ? null : BigDecimal.valueOf(Math.round(trips.getMax() / 100.0), 1));
  }

  private @Nullable BigDecimal seconds(long micros) {
    long millis = stopwatch.millisAt(micros);
    return millis < 0 ? null : BigDecimal.valueOf(millis, 3);
  }
}
