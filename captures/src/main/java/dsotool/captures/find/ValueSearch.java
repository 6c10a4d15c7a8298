package dsotool.captures.find;

import static java.util.Objects.requireNonNull;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Game;
import dsotool.captures.traffic.Leaves;
import dsotool.captures.traffic.Part;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Shape;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Looks for one value in each message.
 *
 * @param binary as the PC game would write it
 * @param text as the lobby would spell it
 */
public record ValueSearch(SearchValue binary, String text) {

  /** Hands on each match as it is found, since a run of zeros has one at every bit. */
  public void in(Captured message, Consumer<Match> found) {
    if (message.conversation().game() == Game.PC || isHex()) {
      inBits(message, found);
    } else {
      inTags(message, found);
    }
  }

  private void inBits(Captured message, Consumer<Match> found) {
    NavigableMap<Integer, Part> parts = new TreeMap<>();
    binary.forEachOffset(
        message.bits(),
        offset -> {
          // Most messages hold no match, and are never decoded.
          if (parts.isEmpty()) {
            for (Part part : message.read().parts()) {
              parts.put(parts.isEmpty() ? 0 : part.fields().offset(), part);
            }
          }
          found.accept(
              locate(message, requireNonNull(parts.floorEntry(offset)).getValue(), offset));
        });
  }

  private Match locate(Captured message, Part part, int offset) {
    StringBuilder path = new StringBuilder();
    Field field = part.fields();
    for (Field inner = childAt(field, offset); inner != null; inner = childAt(field, offset)) {
      path.append(path.isEmpty() || field.shape() == Shape.LIST ? "" : ".").append(inner.name());
      field = inner;
    }
    return new Match(
        message,
        part,
        binary.form(),
        offset,
        isHex() ? fitOfBytes(field, offset) : fit(field, offset),
        path.toString(),
        path.isEmpty() ? null : field);
  }

  /** Children lie in wire order, and a list can have thousands. */
  private static @Nullable Field childAt(Field parent, int offset) {
    List<Field> children = parent.children();
    int low = 0;
    int high = children.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (children.get(middle).end() <= offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < children.size() && children.get(low).offset() <= offset ? children.get(low) : null;
  }

  private boolean isHex() {
    return binary.form().equals(SearchValue.HEX);
  }

  /** Bytes copied from a dump seldom stop where a field does. */
  private Match.Fit fitOfBytes(Field field, int offset) {
    Match.Fit fit = fit(field, offset);
    if (fit == Match.Fit.INSIDE && binary.bits().equals(field.value())) {
      return Match.Fit.FIELD;
    }
    // A batch's own id lies in front of every field of its first command.
    boolean telling =
        offset == 0 || offset == field.offset() || binary.bits().byteCount() >= Integer.BYTES;
    boolean spans = offset < field.offset() || offset + binary.bits().length() > field.end();
    return fit == Match.Fit.CHANCE && telling && spans ? Match.Fit.ACROSS : fit;
  }

  private Match.Fit fit(Field field, int offset) {
    int end = offset + binary.bits().length();
    if (field.shape() == Shape.UNDECODED) {
      return Match.Fit.UNDECODED;
    }
    if (field.value() instanceof String || field.value() instanceof Bits) {
      boolean inStep = (offset - field.offset()) % 8 == 0 && end <= field.end();
      return !inStep
          ? Match.Fit.CHANCE
          : text.equals(field.value()) ? Match.Fit.FIELD : Match.Fit.INSIDE;
    }
    // The low half of a wider number counts, as does the count of a list.
    return offset == field.offset() && end <= field.end() ? Match.Fit.FIELD : Match.Fit.CHANCE;
  }

  /** The lobby escapes its text, so its values are searched and not its bytes. */
  private void inTags(Captured message, Consumer<Match> found) {
    Part part = message.read().parts().get(0);
    Leaves.byPath(part.fields())
        .forEach(
            (path, field) -> {
              if (field.value() instanceof String value && value.contains(text)) {
                found.accept(
                    new Match(message, part, "text", field.offset(), fit(value), path, field));
              }
            });
  }

  private Match.Fit fit(String value) {
    if (value.equals(text)) {
      return Match.Fit.FIELD;
    }
    boolean withinLongerNumber =
        !binary.form().equals("text")
            && !Pattern.compile("(?<!\\d)" + Pattern.quote(text) + "(?!\\d)").matcher(value).find();
    return withinLongerNumber ? Match.Fit.CHANCE : Match.Fit.INSIDE;
  }
}
