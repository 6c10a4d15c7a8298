package dsotool.captures.diff;

import static java.util.Objects.requireNonNull;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.protocol.wire.Field;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One side's commands in order, with a view of the next few. */
final class Cursor {
  /** The fields are not kept: those of a long look ahead could fill the heap. */
  record Entry(Captured message, int position, String name, int bits) {
    Difference.Place place() {
      return new Difference.Place(
          message.conversation().number(), message.frame(), message.index(), bits);
    }
  }

  private final List<Entry> ahead = new ArrayList<>();
  private final Iterator<Captured> messages;
  private final DiffRules rules;
  private int consumed;
  private @Nullable Captured decoded;
  private List<Part> parts = List.of();

  Cursor(Iterator<Captured> messages, DiffRules rules) {
    this.messages = messages;
    this.rules = rules;
  }

  /** Null past the end. */
  @Nullable Entry peek(int distance) {
    while (consumed + distance >= ahead.size() && messages.hasNext()) {
      ahead.subList(0, consumed).clear();
      consumed = 0;
      Captured message = messages.next();
      List<Part> read = message.read().parts();
      for (int i = 0; i < read.size(); i++) {
        if (rules.compares(read.get(i))) {
          ahead.add(new Entry(message, i, read.get(i).name(), read.get(i).fields().width()));
        }
      }
    }
    return consumed + distance < ahead.size() ? ahead.get(consumed + distance) : null;
  }

  Entry take() {
    Entry next = requireNonNull(peek(0));
    consumed++;
    return next;
  }

  Field fieldsOf(Entry entry) {
    if (!entry.message.equals(decoded)) {
      decoded = entry.message;
      parts = decoded.read().parts();
    }
    return parts.get(entry.position).fields();
  }
}
