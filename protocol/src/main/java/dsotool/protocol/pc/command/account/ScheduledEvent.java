package dsotool.protocol.pc.command.account;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;
import static java.util.Objects.requireNonNull;

import dsotool.protocol.pc.value.DateTime;
import dsotool.protocol.wire.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the event schedule.
 *
 * @param running that the bit means "running now" is a guess
 * @param term absent for an event that is local to a map
 */
public record ScheduledEvent(
    int id, String key, boolean running, boolean flag2, boolean flag3, @Nullable Term term) {
  static final Layout<ScheduledEvent> LAYOUT =
      f -> {
        int id = f.field("id", U32, ScheduledEvent::id);
        String key = f.field("key", STR, ScheduledEvent::key);
        boolean running = f.field("running", BIT, ScheduledEvent::running);
        boolean mapLocal = f.field("mapLocal", BIT, event -> event.term == null);
        return new ScheduledEvent(
            id,
            key,
            running,
            f.field("flag2", BIT, ScheduledEvent::flag2),
            f.field("flag3", BIT, ScheduledEvent::flag3),
            mapLocal ? null : f.inline(Term.LAYOUT, event -> requireNonNull(event.term)));
      };

  public record Term(DateTime start, DateTime end, List<String> parameters) {
    static final Layout<Term> LAYOUT =
        f ->
            new Term(
                f.field("start", DateTime.TYPE, Term::start),
                f.field("end", DateTime.TYPE, Term::end),
                f.field("parameters", STR.list(), Term::parameters));
  }
}
