package dsotool.db.template;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** The rows of a table that the wire names by number. */
public final class IndexedCatalog<T extends Template> {
  private final Catalog<T> byId;
  private final Map<Integer, T> byIndex = new HashMap<>();

  public IndexedCatalog(List<T> rows, ToIntFunction<T> wireIndex) {
    byId = new Catalog<>(rows);
    rows.forEach(row -> byIndex.putIfAbsent(wireIndex.applyAsInt(row), row));
  }

  public List<T> all() {
    return byId.all();
  }

  public Optional<T> find(String id) {
    return byId.find(id);
  }

  public Optional<T> find(int wireIndex) {
    return Optional.ofNullable(byIndex.get(wireIndex));
  }

  public List<String> ids() {
    return byId.ids();
  }
}
