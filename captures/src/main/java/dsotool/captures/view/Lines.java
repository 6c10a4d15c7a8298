package dsotool.captures.view;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.protocol.Side;
import dsotool.protocol.text.Printable;

/** The one-line listing of messages. Nothing in a line can drive a terminal. */
public final class Lines {
  public static final String HEADING =
      "  FRAME      TIME  CONNECTION     DIR  INDEX   BITS  MESSAGE";

  private static final String SPACES = " ".repeat(14);

  private Lines() {}

  public static void append(
      StringBuilder line, Captured message, long millis, Part part, Lens lens) {
    right(line, String.valueOf(message.frame()), 7);
    right(line, Stopwatch.seconds(millis), 10);
    int column = line.append("  ").length();
    line.append('#')
        .append(message.conversation().number())
        .append(' ')
        .append(message.conversation().tier());
    pad(line, column + 14 - line.length());
    line.append(' ').append(arrow(message.from()));
    right(line, message.index() == Captured.UNORDERED ? "-" : String.valueOf(message.index()), 7);
    right(line, String.valueOf(part.fields().width()), 7);
    line.append("  ").append(Summary.escape(part.name())).append(' ');
    int bare = line.length();
    Summary.append(line, lens.show(part.fields()));
    if (line.length() == bare) {
      line.setLength(bare - 1);
    }
    if (part.problem() != null) {
      line.append("  ! ").append(Printable.escape(part.problem()));
    }
  }

  public static String arrow(Side from) {
    return from == Side.CLIENT ? "C>S" : "S>C";
  }

  private static void right(StringBuilder line, String text, int width) {
    pad(line, Math.max(line.isEmpty() ? 0 : 1, width - text.length()));
    line.append(text);
  }

  private static void pad(StringBuilder line, int spaces) {
    line.append(SPACES, 0, Math.max(0, spaces));
  }
}
