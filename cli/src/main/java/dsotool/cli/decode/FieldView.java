package dsotool.cli.decode;

import dsotool.captures.traffic.Guess;
import dsotool.captures.traffic.Leaves;
import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.GuessText;
import dsotool.cli.io.Json;
import dsotool.protocol.text.Printable;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Prints fields with their bit offsets and widths. */
public final class FieldView {
  private FieldView() {}

  /** An indented table, a row for each field and then for each guess. */
  static List<List<String>> rows(Field root, List<Guess> guesses, DisplayOptions display) {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("BIT", "WIDTH", "FIELD", "VALUE")));
    root.children().forEach(child -> addRows(child, "", rows));
    for (Guess guess : guesses) {
      rows.add(
          List.of(
              String.valueOf(guess.offset()),
              String.valueOf(guess.width()),
              "  guess: " + guess.kind().label(),
              GuessText.of(guess, display)));
    }
    return rows;
  }

  /**
   * Guesses as JSON. They stand apart from the fields, and {@code encode} takes no notice of them.
   */
  static List<Map<String, @Nullable Object>> guesses(List<Guess> guesses, DisplayOptions display) {
    return guesses.stream()
        .map(
            guess ->
                Json.object(
                    "kind",
                    guess.kind().label(),
                    "offset",
                    guess.offset(),
                    "width",
                    guess.width(),
                    "value",
                    guess.value(),
                    "fields",
                    guess.fields() == null ? null : display.show(guess.fields())))
        .toList();
  }

  /** Whether all of a lobby frame's bytes may be shown. */
  static boolean hidesNothing(Field fields, DisplayOptions display) {
    return !Leaves.any(fields, display::hides);
  }

  /** Every field that has a value, flat, under its path. */
  public static List<Map<String, @Nullable Object>> layout(Field root) {
    List<Map<String, @Nullable Object>> layout = new ArrayList<>();
    root.children().forEach(child -> addLayout(child, child.name(), layout));
    return layout;
  }

  private static void addRows(Field field, String indent, List<List<String>> rows) {
    boolean label = field.width() == 0 && field.shape() == Shape.VALUE;
    rows.add(
        List.of(
            label ? "" : String.valueOf(field.offset()),
            label ? "" : String.valueOf(field.width()),
            indent + field.name(),
            text(field, label)));
    field.children().forEach(child -> addRows(child, indent + "  ", rows));
  }

  private static String text(Field field, boolean label) {
    Object value = field.value();
    if (field.shape() == Shape.LIST) {
      return "(" + field.children().size() + ")";
    }
    if (value instanceof Long number
        && (field.name().equals("id")
            || field.name().equals("commandId")
            || field.meaning() == Meaning.ACTOR
            || field.name().equals("flags"))) {
      return String.format("%d (0x%02X)", number, number);
    }
    return value instanceof String text && !label && field.privacy() != Privacy.SECRET
        ? Printable.quote(text)
        : Objects.toString(value, "");
  }

  private static void addLayout(
      Field field, String path, List<Map<String, @Nullable Object>> layout) {
    if (field.value() != null && field.width() > 0) {
      layout.add(
          Json.object(
              "name",
              path,
              "offset",
              field.offset(),
              "width",
              field.width(),
              "value",
              field.value(),
              "secret",
              field.privacy() == Privacy.SECRET));
    }
    field
        .children()
        .forEach(
            child ->
                addLayout(
                    child, path + (field.shape() == Shape.LIST ? "" : ".") + child.name(), layout));
  }
}
