package dsotool.captures.view;

import dsotool.captures.traffic.Guess;
import dsotool.protocol.text.Printable;
import dsotool.protocol.wire.Field;
import java.util.List;

/** Guesses as text that is safe to print. */
public final class GuessText {
  private static final int WIDTH = 200;

  private GuessText() {}

  /** The value, and for a command what its layout reads there. */
  public static String of(Guess guess, DisplayOptions display) {
    Field fields = guess.fields();
    return fields == null
        ? valueOf(guess)
        : valueOf(guess) + " " + Summary.of(display.show(fields));
  }

  /** For a listing's line: the texts, as many as fit, and the next command. */
  static void append(StringBuilder out, List<Guess> guesses) {
    int start = out.length();
    for (Guess guess : guesses) {
      if (guess.kind() == Guess.Kind.COMMAND) {
        out.append(out.length() == start ? "  ? guesses:" : ",")
            .append(" then ")
            .append(valueOf(guess))
            .append(" at bit ")
            .append(guess.offset());
        return;
      }
      if (guess.kind() == Guess.Kind.TEXT && out.length() < start + WIDTH) {
        out.append(out.length() == start ? "  ? guesses: " : " ")
            .append(Printable.quote(Summary.cut(guess.value().toString())));
        out.append(out.length() >= start + WIDTH ? " ..." : "");
      }
    }
  }

  private static String valueOf(Guess guess) {
    return switch (guess.kind()) {
      case TEXT -> Printable.quote(guess.value().toString());
      case ACTOR -> String.format("%d (0x%<X)", (Long) guess.value());
      case FLOAT, COMMAND -> Printable.escape(guess.value().toString());
    };
  }
}
