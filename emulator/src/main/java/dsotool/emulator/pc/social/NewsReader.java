package dsotool.emulator.pc.social;

import dsotool.emulator.host.TierContext;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Brings the news in the store to one tier, while that has anyone to tell. Use it on its loop. */
public final class NewsReader {
  private static final Duration INTERVAL = Duration.ofMillis(200);

  private final TierContext context;
  private final BooleanSupplier hasListeners;
  private final Consumer<News> deliver;
  private boolean polling;

  public NewsReader(TierContext context, BooleanSupplier hasListeners, Consumer<News> deliver) {
    this.context = context;
    this.hasListeners = hasListeners;
    this.deliver = deliver;
  }

  /** Call it when a listener comes. What was said while there was none is passed over. */
  public void wake() {
    if (!polling) {
      polling = true;
      context
          .blocking()
          .run(
              () ->
                  context
                      .store()
                      .read(
                          sql ->
                              sql.first(
                                      "SELECT coalesce(max(id), 0) FROM pc_news",
                                      row -> row.getLong(1))
                                  .orElseThrow()),
              this::poll,
              reportedByTheHeartbeat -> context.scheduler().after(INTERVAL, this::restart));
    }
  }

  private void restart() {
    polling = false;
    wake();
  }

  private void poll(long last) {
    polling = hasListeners.getAsBoolean();
    if (polling) {
      context
          .blocking()
          .run(
              () -> context.store().read(sql -> after(sql, last)),
              rows -> {
                // News that comes from nobody only says to look again, so once is enough.
                Set<News> told = new HashSet<>();
                rows.stream()
                    .map(Map.Entry::getValue)
                    .filter(item -> item.other() != 0 || told.add(item))
                    .forEach(deliver);
                pollLater(rows.isEmpty() ? last : rows.get(rows.size() - 1).getKey());
              },
              reportedByTheHeartbeat -> pollLater(last));
    }
  }

  private void pollLater(long last) {
    context.scheduler().after(INTERVAL, () -> poll(last));
  }

  private static List<Map.Entry<Long, News>> after(Sql sql, long last) throws SQLException {
    return sql.list(
        "SELECT news.*, coalesce(other.name, '') AS name FROM pc_news news LEFT JOIN pc_character"
            + " other ON other.id = other_id WHERE news.id > ? ORDER BY news.id",
        row ->
            Map.entry(
                row.getLong("id"),
                new News(
                    row.getInt("character_id"),
                    News.Kind.valueOf(row.getString("kind")),
                    row.getInt("status"),
                    row.getInt("subject"),
                    row.getInt("other_id"),
                    row.getString("name"))),
        last);
  }
}
