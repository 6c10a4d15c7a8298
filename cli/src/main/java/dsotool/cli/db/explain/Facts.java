package dsotool.cli.db.explain;

import dsotool.cli.io.Output;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Named values, stated once and printed as either JSON or text. */
public final class Facts {
  private static final MathContext SHOWN_DIGITS = new MathContext(10);

  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();
  private final Map<String, List<Facts>> tables = new LinkedHashMap<>();

  Facts add(String name, @Nullable Object value) {
    values.put(name, plain(value));
    return this;
  }

  Facts addTable(String name, List<Facts> rows) {
    tables.put(name, rows);
    return this;
  }

  public Map<String, @Nullable Object> asMap() {
    Map<String, @Nullable Object> map = new LinkedHashMap<>(values);
    tables.forEach((name, rows) -> map.put(name, rows.stream().map(Facts::asMap).toList()));
    return map;
  }

  /** Text leaves out values, columns and tables that are empty. */
  public void print(Output output) {
    output.table(
        values.keySet().stream()
            .filter(name -> !cell(name).isEmpty())
            .map(name -> List.of("  " + words(name), cell(name)))
            .toList());
    tables.forEach(
        (name, rows) -> {
          if (!rows.isEmpty()) {
            output.line("");
            output.line(words(name));
            output.table(lines(rows));
          }
        });
  }

  private static List<List<String>> lines(List<Facts> rows) {
    List<String> columns =
        rows.get(0).values.keySet().stream()
            .filter(name -> rows.stream().anyMatch(row -> !row.cell(name).isEmpty()))
            .toList();
    List<List<String>> lines = new ArrayList<>();
    lines.add(indented(columns.stream().map(Facts::words)));
    rows.forEach(row -> lines.add(indented(columns.stream().map(row::cell))));
    return lines;
  }

  private static List<String> indented(Stream<String> cells) {
    return Stream.concat(Stream.of(""), cells).toList();
  }

  private String cell(String name) {
    return text(values.get(name));
  }

  private static String text(@Nullable Object value) {
    if (value instanceof Collection<?> items) {
      return items.stream().map(Facts::text).collect(Collectors.joining(", "));
    }
    if (value instanceof Map<?, ?> map) {
      return text(
          map.entrySet().stream()
              .map(each -> each.getKey() + " " + text(each.getValue()))
              .toList());
    }
    if (value instanceof Boolean flag) {
      return flag ? "yes" : "no";
    }
    return Objects.toString(value, "");
  }

  /** Reduces a value to what JSON has, without the noise of binary fractions. */
  private static @Nullable Object plain(@Nullable Object value) {
    if (value instanceof Optional<?> optional) {
      return plain(optional.orElse(null));
    }
    if (value instanceof OptionalDouble optional) {
      return optional.isPresent() ? plain(optional.getAsDouble()) : null;
    }
    if (value instanceof Collection<?> items) {
      return items.stream().map(Facts::plain).toList();
    }
    if (value instanceof Map<?, ?> map) {
      Map<String, @Nullable Object> plain = new LinkedHashMap<>();
      map.forEach((key, each) -> plain.put(text(plain(key)), plain(each)));
      return plain;
    }
    if (value instanceof Double number && Double.isFinite(number)) {
      return new BigDecimal(
          BigDecimal.valueOf(number).round(SHOWN_DIGITS).stripTrailingZeros().toPlainString());
    }
    return value instanceof Enum<?> constant ? constant.name().toLowerCase(Locale.ROOT) : value;
  }

  private static String words(String camelCase) {
    return camelCase.replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT);
  }
}
