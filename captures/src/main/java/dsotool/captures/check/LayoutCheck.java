package dsotool.captures.check;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts how many samples of each command fit its layout, and notes where the others fail. */
public final class LayoutCheck {
  private static final int MAX_FAILURES = 20;

  /**
   * One sample that does not fit.
   *
   * @param bit from the start of the message
   * @param commandBit where the command starts in it
   */
  public record Failure(String file, long frame, int bit, int commandBit, String problem) {}

  /** The samples of one command from one side. */
  public static final class Tally {
    private final String command;
    private final int id;
    private final Side from;
    private final List<Failure> failures = new ArrayList<>();
    private long fitting;
    private long failing;
    private long withoutLayout;

    private Tally(String command, int id, Side from) {
      this.command = command;
      this.id = id;
      this.from = from;
    }

    public String command() {
      return command;
    }

    public int id() {
      return id;
    }

    public Side from() {
      return from;
    }

    public long samples() {
      return fitting + failing + withoutLayout;
    }

    public long fitting() {
      return fitting;
    }

    public long failing() {
      return failing;
    }

    public boolean hasLayout() {
      return withoutLayout == 0;
    }

    /** The first few. */
    public List<Failure> failures() {
      return List.copyOf(failures);
    }
  }

  private record Key(int id, Side from, String command) {}

  private final Map<Key, Tally> tallies =
      new TreeMap<>(
          Comparator.comparingInt(Key::id).thenComparing(Key::from).thenComparing(Key::command));

  /** {@code file} is the name by which its failures will be listed. */
  public void add(String file, Captured message, Part part) {
    if (!(part.fields().child("commandId").map(Field::value).orElse(null) instanceof Long id)) {
      return;
    }
    Tally tally =
        tallies.computeIfAbsent(
            new Key(id.intValue(), message.from(), part.name()),
            key -> new Tally(key.command, key.id, key.from));
    Field rest = part.fields().children().get(part.fields().children().size() - 1);
    if (part.complete()) {
      tally.fitting++;
    } else if (part.problem() == null && rest.name().equals("undecoded")) {
      tally.withoutLayout++;
    } else if (tally.failing++ < MAX_FAILURES) {
      String problem =
          part.problem() != null
              ? part.problem().replaceFirst("^commands\\[\\d+\\]\\.", "")
              : "the layout ends here, and " + rest.width() + " bits are left over";
      tally.failures.add(
          new Failure(
              file,
              message.frame(),
              part.problem() != null ? failedAt(part.fields()) : rest.offset(),
              part.fields().offset(),
              problem));
    }
  }

  /** In the order of their ids. */
  public List<Tally> tallies() {
    return List.copyOf(tallies.values());
  }

  /** The start of the field in which reading stopped: the innermost of the last ones. */
  private static int failedAt(Field parent) {
    List<Field> read =
        parent.children().stream().filter(child -> child.shape() != Shape.UNDECODED).toList();
    return read.isEmpty() ? parent.offset() : failedAt(read.get(read.size() - 1));
  }
}
