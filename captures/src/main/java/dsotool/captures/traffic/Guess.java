package dsotool.captures.traffic;

import dsotool.protocol.wire.Field;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What some undecoded bits may be.
 *
 * @param offset in bits from the start of the message
 * @param value a text, a float, an actor's id or a command's name
 * @param fields of a command that could be read from there
 */
public record Guess(Kind kind, int offset, int width, Object value, @Nullable Field fields) {
  public enum Kind {
    TEXT,
    FLOAT,
    ACTOR,
    COMMAND;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public int end() {
    return offset + width;
  }
}
