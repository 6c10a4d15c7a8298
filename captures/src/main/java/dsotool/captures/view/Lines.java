package dsotool.captures.view;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Grammar;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Part;
import dsotool.captures.traffic.PartVisitor;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import org.jspecify.annotations.Nullable;

/** Writes the one-line listing of messages. Nothing in a line can drive a terminal. */
public final class Lines extends Summary implements PartVisitor {
  public static final String HEADING =
      "  FRAME      TIME  CONNECTION     DIR  INDEX   BITS  MESSAGE";

  private static final int CONNECTION_WIDTH = 14;
  private static final byte[] NEWLINE = Utf8.encode(System.lineSeparator());
  private static final byte[] NO_TIME = Utf8.encode("         -");
  private static final byte[] NO_INDEX = Utf8.encode("      -");
  private static final byte[] BEFORE_CONNECTION = Utf8.encode("  #");
  private static final byte[] FROM_CLIENT = Utf8.encode(" " + arrow(Side.CLIENT));
  private static final byte[] FROM_SERVER = Utf8.encode(" " + arrow(Side.SERVER));

  /** A message, and a copy of what was known of its connection, which goes on changing. */
  public record Entry(
      long frame,
      long millis,
      int connection,
      String tier,
      Grammar grammar,
      Side from,
      Layer layer,
      int index,
      Bits bits) {
    public static Entry of(Captured message, long millis) {
      Conversation in = message.conversation();
      return new Entry(
          message.frame(),
          millis,
          in.number(),
          in.tier(),
          in.grammar(),
          message.from(),
          message.layer(),
          message.index(),
          message.bits());
    }
  }

  private final Utf8 out = new Utf8(256);

  /** The columns that all the parts of a message share. */
  private final Utf8 columns = new Utf8(64);

  private final Filter filter;

  /** To find an actor takes the fields. */
  private final boolean canSkim;

  public Lines(DisplayOptions lens, Filter filter) {
    super(lens);
    this.filter = filter;
    canSkim = filter.actors().isEmpty();
  }

  public static String arrow(Side from) {
    return from == Side.CLIENT ? "C>S" : "S>C";
  }

  /** The lines so far, each with its line ending. */
  public Utf8 written() {
    return out;
  }

  public void discard() {
    out.cutTo(0);
  }

  /** A line for each part that the filter admits. */
  public void add(Entry entry) {
    setColumns(entry);
    clear();
    int start = out.length();
    if (canSkim && entry.grammar.skim(entry.from, entry.layer, entry.bits, this)) {
      return;
    }
    out.cutTo(start);
    for (Part part : entry.grammar.read(entry.from, entry.layer, entry.bits).parts()) {
      if (filter.admits(part)) {
        add(entry, part);
      }
    }
  }

  public void add(Entry entry, Part part) {
    setColumns(entry);
    clear();
    addChildren(part.fields());
    write(part.name(), part.fields().width(), part.problem());
  }

  @Override
  public void endPart(String name, int width) {
    if (filter.admitsName(name)) {
      write(name, width, null);
    }
    clear();
  }

  private void write(String name, int width, @Nullable String problem) {
    out.append(columns);
    out.column(width, 7, 1);
    out.append(Captions.of(name).title);
    if (text.length() > 0) {
      out.append(' ');
      out.append(text);
    }
    if (problem != null) {
      out.ascii("  ! ");
      out.escaped(problem);
    }
    out.append(NEWLINE);
  }

  private void setColumns(Entry entry) {
    columns.cutTo(0);
    columns.column(entry.frame, 7, 0);
    if (entry.millis < 0) {
      columns.append(NO_TIME);
    } else {
      long seconds = entry.millis / 1000;
      columns.column(seconds, 6, 1);
      columns.thousandths((int) (entry.millis - 1000 * seconds));
    }
    columns.append(BEFORE_CONNECTION);
    int end = columns.length() + CONNECTION_WIDTH - 1;
    columns.decimal(entry.connection);
    columns.append(' ');
    columns.ascii(entry.tier);
    columns.spaces(Math.max(0, end - columns.length()));
    columns.append(entry.from == Side.CLIENT ? FROM_CLIENT : FROM_SERVER);
    if (entry.index == Captured.UNORDERED) {
      columns.append(NO_INDEX);
    } else {
      columns.column(entry.index, 7, 1);
    }
  }
}
