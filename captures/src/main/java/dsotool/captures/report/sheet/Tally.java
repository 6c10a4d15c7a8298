package dsotool.captures.report.sheet;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sums under names: a table whose rows grow by counting. */
public final class Tally {
  private static final String OVERFLOW = "(others)";

  private static final class Sums {
    final Place first;
    final long[] values;

    Sums(Place first, int columns) {
      this.first = first;
      values = new long[columns];
    }
  }

  private final Map<List<String>, Sums> sums = new HashMap<>();
  private final String key;
  private final String title;
  private final List<String> nameColumns;
  private final List<String> sumColumns;

  public Tally(String key, String title, List<String> nameColumns, List<String> sumColumns) {
    this.key = key;
    this.title = title;
    this.nameColumns = nameColumns;
    this.sumColumns = sumColumns;
  }

  public void add(Place place, List<String> names, String column, long amount) {
    boolean fits = sums.size() < ReportTable.MAX_ROWS || sums.containsKey(names);
    List<String> row = fits ? names : Collections.nCopies(names.size(), OVERFLOW);
    sums.computeIfAbsent(row, unused -> new Sums(place, sumColumns.size()))
            .values[sumColumns.indexOf(column)] +=
        amount;
  }

  public void count(Place place, String name, String column) {
    add(place, List.of(Findings.shortened(name)), column, 1);
  }

  /** The largest first sum comes first. */
  public ReportTable toTable() {
    List<List<String>> names = new ArrayList<>(sums.keySet());
    names.sort(
        Comparator.comparingLong((List<String> row) -> -requireNonNull(sums.get(row)).values[0])
            .thenComparing(Object::toString));
    List<List<@Nullable Object>> rows = new ArrayList<>();
    List<Place> places = new ArrayList<>();
    for (List<String> name : names) {
      Sums sum = requireNonNull(sums.get(name));
      List<@Nullable Object> row = new ArrayList<>(name);
      Arrays.stream(sum.values).forEach(row::add);
      rows.add(row);
      places.add(sum.first);
    }
    return new ReportTable(
        key,
        title,
        Stream.concat(nameColumns.stream(), sumColumns.stream()).toList(),
        rows,
        places);
  }
}
