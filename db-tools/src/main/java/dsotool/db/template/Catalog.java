package dsotool.db.template;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The rows of one table, in the table's order and by Id. */
public final class Catalog<T extends Template> {
  private final List<T> rows;
  private final Map<String, T> byId = new HashMap<>();

  /** Of two rows with one Id, the first is found. */
  public Catalog(List<T> rows) {
    this.rows = List.copyOf(rows);
    rows.forEach(row -> byId.putIfAbsent(row.id(), row));
    rows.forEach(row -> byId.putIfAbsent(row.id().toLowerCase(Locale.ROOT), row));
  }

  public List<T> all() {
    return rows;
  }

  /** The row with exactly this Id, or else one whose Id differs only in case. */
  public Optional<T> find(String id) {
    T exact = byId.get(id);
    return Optional.ofNullable(exact != null ? exact : byId.get(id.toLowerCase(Locale.ROOT)));
  }

  public List<String> ids() {
    return rows.stream().map(Template::id).toList();
  }
}
