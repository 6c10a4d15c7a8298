package dsotool.captures.report.sheet;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table that grows by one row for each event, up to {@link ReportTable#MAX_ROWS}. */
public final class EventTable {
  private final List<List<@Nullable Object>> rows = new ArrayList<>();
  private final List<Place> places = new ArrayList<>();
  private final String key;
  private final String title;
  private final List<String> columns;

  public EventTable(String key, String title, List<String> columns) {
    this.key = key;
    this.title = title;
    this.columns = columns;
  }

  public void add(Place place, @Nullable Object... cells) {
    if (rows.size() < ReportTable.MAX_ROWS) {
      rows.add(ReportTable.row(cells));
      places.add(place);
    }
  }

  public ReportTable toTable() {
    return new ReportTable(key, title, columns, rows, places);
  }
}
