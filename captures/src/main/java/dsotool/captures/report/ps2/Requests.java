package dsotool.captures.report.ps2;

import dsotool.captures.report.sheet.Analysis;
import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.Place;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Part;
import dsotool.protocol.Side;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Set;

/** Matches replies to requests as the console does, by verb, and finds a request that got none. */
final class Requests implements Analysis {
  private static final int MAX_PENDING = 256;

  /** The console waits for no reply to these. */
  private static final Set<String> UNAWAITED = Set.of("addr", "DISC");

  private record Request(String verb, Place place, long timeMicros) {}

  private final Deque<Request> pending = new ArrayDeque<>();
  private final Conversation conversation;
  private final Findings findings;

  Requests(Conversation conversation, Findings findings) {
    this.conversation = conversation;
    this.findings = findings;
  }

  @Override
  public void see(Captured message, Part part, Place place) {
    if (message.layer() != Layer.GAME || UNAWAITED.contains(part.name())) {
      return;
    }
    if (message.from() == Side.SERVER) {
      answer(part.name(), message.timeMicros());
      return;
    }
    pending.add(new Request(part.name(), place, message.timeMicros()));
    if (pending.size() > MAX_PENDING) {
      report(pending.remove());
    }
  }

  @Override
  public void conclude() {
    pending.forEach(this::report);
  }

  private void answer(String verb, long timeMicros) {
    for (Iterator<Request> each = pending.iterator(); each.hasNext(); ) {
      Request request = each.next();
      if (request.verb.equals(verb)) {
        each.remove();
        if (request.timeMicros > 0 && timeMicros >= request.timeMicros) {
          conversation.flow(Side.CLIENT).roundTrips().accept(timeMicros - request.timeMicros);
        }
        return;
      }
    }
  }

  private void report(Request request) {
    findings.add(
        "request-not-answered",
        conversation,
        request.place,
        "The request '"
            + request.verb
            + "' was never answered. On a console it blocks every later one.");
  }
}
