package dsotool.captures.view;

import dsotool.captures.traffic.BitEdits;
import dsotool.captures.view.Captions.Caption;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.OutlineVisitor;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Shape;
import dsotool.protocol.wire.ValueVisitor;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A message's values on one line. Text is quoted and escaped, so the line is safe to print. */
public class Summary implements OutlineVisitor, ValueVisitor {
  private static final int WIDTH = 200;
  private static final byte[] TRUE = Utf8.encode("true");
  private static final byte[] FALSE = Utf8.encode("false");
  private static final char NO_BRACKET = 0;

  /** For a tree that has been through a lens already. */
  private static final DisplayOptions CLEAR = new DisplayOptions(true, WireNames.NONE);

  /** Lobby tags are all that a frame says, so they get no brackets. */
  private static final String TAGS = "tags";

  final Utf8 text = new Utf8(2 * WIDTH);
  private final DisplayOptions lens;

  /** The bracket that each open record or list still owes. */
  private char[] closers = new char[8];

  private int depth;

  private boolean needsSpace;
  private boolean inList;
  private boolean full;

  Summary(DisplayOptions lens) {
    this.lens = lens;
  }

  /** {@code shown} has been through a {@link DisplayOptions}. */
  public static String of(Field shown) {
    Summary summary = new Summary(CLEAR);
    summary.addChildren(shown);
    return summary.text.toString();
  }

  /** One field's value, cut short if it is long. */
  public static String valueOf(Field shown) {
    Summary summary = new Summary(CLEAR);
    summary.inList = true;
    summary.add("", shown);
    return summary.text.toString();
  }

  final void clear() {
    text.cutTo(0);
    depth = 0;
    needsSpace = false;
    inList = false;
    full = false;
  }

  final void addChildren(Field parent) {
    for (Field child : parent.children()) {
      add(child.name(), child);
    }
  }

  @Override
  public final boolean open(String name, Shape shape, Privacy privacy, int offset) {
    if (depth == 0 && name.equals(TAGS)) {
      push(NO_BRACKET);
      return true;
    }
    if (!begin(name)) {
      return false;
    }
    if (lens.hides(privacy)) {
      text.ascii(Field.MASK);
      return false;
    }
    text.append(shape == Shape.LIST ? '[' : '{');
    push(shape == Shape.LIST ? ']' : '}');
    needsSpace = false;
    return true;
  }

  @Override
  public final void close(int end) {
    if (closers[--depth] != NO_BRACKET) {
      text.append(closers[depth]);
      needsSpace = true;
    }
    inList = depth > 0 && closers[depth - 1] == ']';
  }

  @Override
  public final void number(String name, Meaning meaning, long value) {
    if (!begin(name)) {
      return;
    }
    if (meaning == Meaning.ACTOR && value != 0) {
      text.hex(value);
    } else {
      text.decimal(value);
    }
    if (DisplayOptions.isIndex(meaning)) {
      Optional<String> found = lens.find(meaning, (int) value);
      if (found.isPresent()) {
        label(DisplayOptions.labelFor(name), found.get());
      }
    }
  }

  @Override
  public final void flag(String name, boolean value) {
    if (begin(name)) {
      text.append(value ? TRUE : FALSE);
    }
  }

  @Override
  public final void real(String name, float value) {
    if (begin(name)) {
      text.fraction(value);
    }
  }

  @Override
  public final void value(String name, Privacy privacy, Meaning meaning, @Nullable Object value) {
    boolean isMasked =
        lens.hides(privacy) || (privacy == Privacy.SECRET && Field.MASK.equals(value));
    if (value instanceof Long number && !isMasked) {
      number(name, meaning, number);
    } else if (!isBlankCode(name, value) && begin(name)) {
      if (isMasked) {
        text.ascii(Field.MASK);
      } else {
        append(value);
      }
    }
  }

  @Override
  public final void label(String name, Object value) {
    if (begin(name)) {
      append(value);
    }
  }

  private void add(String name, Field field) {
    if (field.shape() == Shape.LIST || field.shape() == Shape.RECORD) {
      if (open(name, field.shape(), field.privacy(), field.offset())) {
        addChildren(field);
        close(field.end());
      }
    } else {
      value(name, field.privacy(), field.meaning(), field.value());
    }
  }

  /** Writes what comes before a value. False if the value is not to be shown. */
  private boolean begin(String name) {
    if (full) {
      return false;
    }
    Caption caption = inList ? Caption.NONE : Captions.of(name);
    if (depth == 0 && caption.isFraming) {
      return false;
    }

    full = text.length() + (needsSpace ? 1 : 0) >= WIDTH;
    if (full) {
      text.ascii(needsSpace ? " ..." : "...");
    } else {
      text.append(needsSpace ? caption.later : caption.first);
    }
    needsSpace = true;
    return !full;
  }

  /** Most lobby frames have no code, and their lines do not say so. */
  private boolean isBlankCode(String name, @Nullable Object value) {
    return depth == 0 && value instanceof String code && code.isEmpty() && name.equals("code");
  }

  private void push(char closer) {
    if (depth == closers.length) {
      closers = Arrays.copyOf(closers, 2 * depth);
    }
    closers[depth++] = closer;
    inList = closer == ']';
  }

  private void append(@Nullable Object value) {
    if (value instanceof String string) {
      text.quoted(cut(string));
    } else if (value instanceof Boolean flag) {
      text.append(flag ? TRUE : FALSE);
    } else if (value instanceof Float number) {
      text.fraction(number);
    } else if (value instanceof Bits bits) {
      text.append('(');
      text.decimal(bits.length());
      text.ascii(" bits)");
      text.ascii(cut(BitEdits.slice(bits, 0, Math.min(bits.length(), WIDTH * 8)).toHex()));
    } else {
      text.escaped(value == null ? "?" : value.toString());
    }
  }

  private static String cut(String string) {
    return string.length() <= WIDTH ? string : string.substring(0, WIDTH) + "...";
  }
}
