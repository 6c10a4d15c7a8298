package dsotool.captures.report.trace;

import dsotool.captures.CommandTrace;
import dsotool.captures.CommandTrace.Step;
import dsotool.captures.pc.PcGrammar;
import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.Place;
import dsotool.captures.report.sheet.ReportTable;
import dsotool.captures.report.sheet.Tally;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Part;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.CommandTable;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.CommandForm;
import dsotool.protocol.pc.layout.FieldForm;
import dsotool.protocol.pc.message.MessageCodec;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says which commands a traced client refused, and whether its reads agree with our layouts. */
public final class TraceAnalysis {
  private record PatternKey(MessageCodec codec, int id, Step step) {}

  /** One command as the client reads it: its body, its trailer, or the one and then the other. */
  private static final class Attempt {
    final CommandTrace first;
    final UnreadCommands.@Nullable Claim claim;
    final Place place;
    String verdict = "agree";

    Attempt(CommandTrace first, UnreadCommands.@Nullable Claim claim, Place place) {
      this.first = first;
      this.claim = claim;
      this.place = place;
    }

    boolean goesOnWith(CommandTrace trace) {
      return first.step() == Step.BODY
          && trace.step() == Step.TRAILER
          && first.id() == trace.id()
          && first.pid() == trace.pid()
          && first.thread() == trace.thread();
    }

    List<String> row() {
      return List.of(CommandDefinition.shortName(first.command()));
    }
  }

  private final Findings findings;
  private final UnreadCommands unread = new UnreadCommands();
  private final Map<PatternKey, WidthPattern> patterns = new HashMap<>();
  private final Set<String> told = new HashSet<>();
  private final Tally tally =
      new Tally(
          "traces",
          "Traces",
          List.of("command"),
          List.of("traced", "refused", "agree", "differ", "noLayout"));
  private @Nullable MessageCodec latest;
  private @Nullable Attempt open;

  public TraceAnalysis(Findings findings) {
    this.findings = findings;
  }

  public void see(Captured message, Part part, Place place) {
    if (message.from() == Side.SERVER
        && message.layer() == Layer.GAME
        && message.grammar() instanceof PcGrammar grammar) {
      latest = grammar.fromServer();
      SentCommand command = SentCommand.of(message, part, place);
      if (command != null) {
        unread.add(command);
      }
    }
  }

  /**
   * Takes the next trace.
   *
   * @param usual the layouts for a capture that has had no message from a server yet
   * @param messages how many messages have come before it
   */
  public void see(CommandTrace trace, MessageCodec usual, long messages) {
    Attempt attempt = open;
    if (attempt == null || !attempt.goesOnWith(trace)) {
      close();
      UnreadCommands.Claim claim = unread.claim(trace);
      attempt =
          new Attempt(
              trace,
              claim,
              claim != null
                  ? claim.command().place()
                  : new Place(trace.afterFrame(), Math.max(0, messages - 1), Side.SERVER));
      open = attempt;
    }
    MessageCodec codec = latest != null ? latest : usual;
    if (attempt.claim != null
        && attempt.claim.command().message().grammar() instanceof PcGrammar grammar) {
      codec = grammar.fromServer();
    }
    judge(attempt, trace, codec);
    if (!trace.accepted() || trace.step() == Step.TRAILER) {
      close();
    }
  }

  public ReportTable table() {
    close();
    return tally.toTable();
  }

  private void judge(Attempt attempt, CommandTrace trace, MessageCodec codec) {
    String name = attempt.row().get(0);
    CommandTable ids = codec.build().commands();
    String ours = CommandDefinition.shortName(ids.nameOf(trace.id()));
    boolean isOtherCommand = ids.has(trace.id()) && !ours.equals(name) && !ours.startsWith("0x");
    WidthPattern pattern = isOtherCommand ? null : patternOf(codec, trace);
    TracedStep step = new TracedStep(trace, pattern, attempt.claim, startOf(trace, attempt));
    String difference =
        isOtherCommand
            ? "its id is 0x%04X, which our table gives to %s".formatted(trace.id(), ours)
            : step.difference();
    if (difference != null) {
      attempt.verdict = "differ";
      tell(
          "trace-differs",
          attempt,
          "The client reads %s otherwise than we do: %s. Check --build, --commands and --layouts."
              .formatted(name, difference));
    } else if (pattern == null) {
      attempt.verdict = "noLayout";
    }
    if (!trace.accepted()) {
      tally.add(attempt.place, attempt.row(), "refused", 1);
      tell("client-refused", attempt, "The client refused " + name + ": " + step.refusal());
      if (attempt.claim != null) {
        unread.refused(attempt.claim.command());
      }
    }
  }

  /** A trailer begins where the client's own reading of the body ended, if that was traced. */
  private static long startOf(CommandTrace trace, Attempt attempt) {
    if (trace.step() == Step.BODY) {
      return 0;
    }
    if (attempt.first.step() == Step.BODY) {
      return attempt.first.bitsBefore(attempt.first.widths().size());
    }
    return attempt.claim == null ? 0 : attempt.claim.command().widthOf(Step.BODY);
  }

  private @Nullable WidthPattern patternOf(MessageCodec codec, CommandTrace trace) {
    CommandForm form = codec.formOf(trace.id()).orElse(null);
    if (form == null) {
      return null;
    }
    return patterns.computeIfAbsent(
        new PatternKey(codec, trace.id(), trace.step()),
        key -> {
          List<FieldForm> all = form.fields().fields();
          List<FieldForm> body =
              all.stream().takeWhile(field -> !field.name().equals(form.actor())).toList();
          return new WidthPattern(
              key.step == Step.BODY ? body : all.subList(body.size(), all.size()));
        });
  }

  /** The table counts every case, so only the first of each kind is told for a command. */
  private void tell(String kind, Attempt attempt, String text) {
    if (told.size() < ReportTable.MAX_ROWS && told.add(kind + " " + attempt.first.command())) {
      findings.add(
          kind,
          attempt.claim == null ? null : attempt.claim.command().message().conversation(),
          attempt.place,
          text);
    }
  }

  private void close() {
    if (open != null) {
      tally.add(open.place, open.row(), "traced", 1);
      tally.add(open.place, open.row(), open.verdict, 1);
      open = null;
    }
  }
}
