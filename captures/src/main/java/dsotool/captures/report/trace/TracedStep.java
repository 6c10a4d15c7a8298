package dsotool.captures.report.trace;

import dsotool.captures.CommandTrace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One trace beside what is known of its command. Reads are numbered from 1 in its sentences.
 *
 * @param pattern null if the command has no layout
 * @param claim null if the capture lacks the message
 * @param start how many bits lie between the command's id and the trace's first read
 */
record TracedStep(
    CommandTrace trace,
    @Nullable WidthPattern pattern,
    UnreadCommands.@Nullable Claim claim,
    long start) {
  private static final int MAX_NAMED = 4;

  /** How it departs from the layout; null if it does not. */
  @Nullable String difference() {
    if (pattern == null) {
      return null;
    }
    // What a decoder reads after a failure rests on values that it never got.
    List<Integer> widths =
        trace.failedRead() == CommandTrace.NONE
            ? trace.widths()
            : trace.widths().subList(0, trace.failedRead() + 1);
    WidthPattern.Walk walk = pattern.walk(widths);
    if (walk.fitting() < widths.size()) {
      return "%s, and our layout has %s there".formatted(read(walk.fitting()), named(walk.next()));
    }
    if (!trace.accepted() || trace.failedRead() != CommandTrace.NONE || trace.isFull()) {
      return null;
    }
    if (!walk.mayEnd()) {
      return "its %s ends after %d reads, and our layout goes on with %s"
          .formatted(trace.step().key(), widths.size(), named(walk.next()));
    }
    if (claim != null
        && claim.sure()
        && claim.command().complete()
        && !claim.command().isAsLongAs(trace)) {
      return "its %s takes %d bits of this message, and our layout takes %d"
          .formatted(
              trace.step().key(),
              trace.bitsBefore(widths.size()),
              claim.command().widthOf(trace.step()));
    }
    return null;
  }

  /** Where the client gave up, as whole sentences. */
  String refusal() {
    int last = trace.widths().size() - 1;
    if (trace.failedRead() != CommandTrace.NONE) {
      return read(trace.failedRead())
          + ", and the message has fewer left."
          + fieldOf(trace.failedRead());
    }
    if (last < 0 || trace.isFull()) {
      return "its %s failed %s."
          .formatted(
              trace.step().key(), last < 0 ? "before any read" : "after the reads that were kept");
    }
    return read(last)
        + ", and is the last."
        + fieldOf(last)
        + " That value, or an earlier one, is not one that the client takes.";
  }

  private String read(int index) {
    int width = trace.widths().get(index);
    return "read %d of its %s asks for %d %s"
        .formatted(index + 1, trace.step().key(), width, width == 1 ? "bit" : "bits");
  }

  private String fieldOf(int read) {
    if (pattern == null) {
      return " We have no layout for it.";
    }
    String field = claim == null ? null : claim.command().fieldAt(start + trace.bitsBefore(read));
    if (field == null) {
      WidthPattern.Walk walk = pattern.walk(trace.widths().subList(0, read + 1));
      if (walk.fitting() < read) {
        return " Our layout differs before that read.";
      }
      field = named(walk.fitting() == read ? walk.next() : walk.last());
    }
    return " Our layout has " + field + " there.";
  }

  private static String named(List<String> fields) {
    if (fields.isEmpty()) {
      return "no field";
    }
    return String.join(" or ", fields.subList(0, Math.min(fields.size(), MAX_NAMED)))
        + (fields.size() > MAX_NAMED ? " or a later field" : "");
  }
}
