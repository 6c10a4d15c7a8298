package dsotool.captures.view;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.protocol.Side;
import dsotool.protocol.text.Printable;
import dsotool.protocol.wire.Field;

/** One line for each part. Nothing in a line can drive a terminal. */
public record LineFormat(DisplayOptions display) implements MessageFormat {
  public static final String HEADING =
      "  FRAME      TIME  CONNECTION     DIR  INDEX   BITS  MESSAGE";

  private static final int CONNECTION_WIDTH = 14;
  private static final String SPACES = " ".repeat(CONNECTION_WIDTH);

  public static String arrow(Side from) {
    return from == Side.CLIENT ? "C>S" : "S>C";
  }

  @Override
  public void append(StringBuilder out, Captured message, long millis, Part part) {
    column(out, Long.toString(message.frame()), 7);
    column(out.append(' '), Stopwatch.seconds(millis), 9);
    int end = out.append("  ").length() + CONNECTION_WIDTH;
    out.append('#').append(message.conversation().number()).append(' ').append(message.tier());
    out.append(SPACES, 0, Math.max(0, end - out.length()))
        .append(' ')
        .append(arrow(message.from()));
    column(
        out.append(' '),
        message.index() == Captured.UNORDERED ? "-" : Integer.toString(message.index()),
        6);
    column(out.append(' '), Integer.toString(part.fields().width()), 6);
    int bare = out.append("  ").append(Printable.escape(part.name())).length();
    Field shown = display.show(part.fields());
    Summary.append(out.append(' '), shown);
    out.setLength(out.length() == bare + 1 ? bare : out.length());
    if (!part.complete()) {
      GuessText.append(out, message.grammar().guess(message.from(), shown));
    }
    if (part.problem() != null) {
      out.append("  ! ").append(Printable.escape(part.problem()));
    }
    out.append(System.lineSeparator());
  }

  private static void column(StringBuilder out, String text, int width) {
    out.append(SPACES, 0, Math.max(0, width - text.length())).append(text);
  }
}
