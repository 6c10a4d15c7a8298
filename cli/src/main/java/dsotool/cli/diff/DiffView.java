package dsotool.cli.diff;

import static java.util.Objects.requireNonNull;

import dsotool.captures.diff.Comparison;
import dsotool.captures.diff.Difference;
import dsotool.captures.traffic.Captured;
import dsotool.captures.view.LineFormat;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints a comparison, the first difference first. */
public final class DiffView {
  private DiffView() {}

  public static Map<String, @Nullable Object> toJson(Comparison comparison) {
    Map<String, @Nullable Object> json = Json.object("same", comparison.total() == 0);
    json.put("pairs", comparison.pairs());
    json.put("compared", comparison.compared());
    json.put("total", comparison.total());
    json.put("differences", comparison.first().stream().map(DiffView::toJson).toList());
    return json;
  }

  public static void print(Comparison comparison, Output output) {
    String scope =
        comparison.compared()
            + " messages compared, in "
            + comparison.pairs()
            + " pairs of connections.";
    if (comparison.total() == 0) {
      output.line("No differences: " + scope);
      return;
    }
    List<Difference> first = comparison.first();
    for (int i = 0; i < first.size(); i++) {
      if (i < 2) {
        output.line(i == 0 ? "First difference" : "Later ones, which may only follow from it");
      }
      print(first.get(i), output);
      output.line("");
    }
    String shown = comparison.total() > first.size() ? " (--limit shows more)" : "";
    output.line(
        (comparison.total() == 1 ? "1 difference" : comparison.total() + " differences")
            + shown
            + "; "
            + scope);
  }

  private static void print(Difference difference, Output output) {
    String what =
        switch (difference.kind()) {
          case LENGTH ->
              "has "
                  + requireNonNull(difference.a()).bits()
                  + " bits in A, "
                  + requireNonNull(difference.b()).bits()
                  + " in B";
          case FIELDS -> "differs";
          case ONLY_IN_A -> "is only in A";
          case ONLY_IN_B -> "is only in B";
        };
    String direction = difference.from() == null ? "" : " " + LineFormat.arrow(difference.from());
    output.line("  " + difference.tier() + direction + " " + difference.name() + " " + what);
    output.line("    " + (place("A", difference.a()) + "   " + place("B", difference.b())).strip());
    for (Difference.Change change : difference.changes()) {
      output.line(
          "    %s (bit %d): %s -> %s"
              .formatted(change.path(), change.offset(), change.a(), change.b()));
    }
  }

  private static String place(String capture, Difference.@Nullable Place place) {
    if (place == null) {
      return "";
    }
    String index = place.index() == Captured.UNORDERED ? "" : ", index " + place.index();
    return capture + ": #" + place.connection() + ", frame " + place.frame() + index;
  }

  private static Map<String, @Nullable Object> toJson(Difference difference) {
    Map<String, @Nullable Object> json =
        Json.object("kind", difference.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'));
    json.put("tier", difference.tier());
    json.put(
        "from",
        difference.from() == null ? null : difference.from().name().toLowerCase(Locale.ROOT));
    json.put("name", difference.name());
    json.put("a", toJson(difference.a()));
    json.put("b", toJson(difference.b()));
    json.put(
        "fields",
        difference.changes().stream()
            .map(
                change ->
                    Json.object(
                        "name",
                        change.path(),
                        "offset",
                        change.offset(),
                        "a",
                        change.a(),
                        "b",
                        change.b()))
            .toList());
    return json;
  }

  private static @Nullable Map<String, @Nullable Object> toJson(Difference.@Nullable Place place) {
    if (place == null) {
      return null;
    }
    Integer index = place.index() == Captured.UNORDERED ? null : place.index();
    return Json.object(
        "connection",
        place.connection(),
        "frame",
        place.frame(),
        "index",
        index,
        "bits",
        place.bits());
  }
}
