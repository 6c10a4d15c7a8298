package dsotool.db.query;

import dsotool.db.Nearest;
import dsotool.db.load.ClientData;
import dsotool.db.schema.Numbering;
import dsotool.db.schema.Tables;
import dsotool.db.sqlite.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the rows of one table by wire index or by Id. */
public final class Lookup {
  private static final Pattern INDEX = Pattern.compile("(\\d{1,18})|0[xX](\\p{XDigit}{1,15})");

  private final Table table;
  private final Numbering numbering;

  public Lookup(ClientData data, String tableName) {
    table = Tables.resolve(data.database(), tableName);
    numbering = data.numbering(table.name());
  }

  public String tableName() {
    return table.name();
  }

  /** The rows of all tables that have this Id, or this index if the wire numbers the table. */
  public static List<FoundRow> inEveryTable(ClientData data, String key, boolean isId) {
    return data.database().tables().stream()
        .flatMap(
            table -> {
              Lookup lookup = new Lookup(data, table.name());
              return (!isId && Tables.travelsByIndex(table.name())
                      ? lookup.byKey(key)
                      : lookup.byId(key))
                  .stream();
            })
        .toList();
  }

  /** Says that no table has a key, and what is nearest to it. */
  public static String explainMissEverywhere(ClientData data, String key) {
    List<String> ids =
        data.database().tables().stream().flatMap(table -> table.ids().stream()).toList();
    return "no table has '%s'. %s"
        .formatted(
            key, Nearest.suggest(key, ids, "'dso-tool db search' looks for a part of any text."));
  }

  /** A key that is a number is tried as a wire index first. */
  public Optional<FoundRow> byKey(String key) {
    return asIndex(key).flatMap(this::byIndex).or(() -> byId(key));
  }

  public Optional<FoundRow> byId(String id) {
    return table.withId(id).map(row -> FoundRow.of(table, numbering, row));
  }

  /** Says that a key found nothing, and what is nearest to it. */
  public String explainMiss(String key) {
    Optional<Long> index = asIndex(key);
    if (index.isPresent()) {
      return "%s has no wire index %s. %s"
          .formatted(table.name(), index.get(), nearestTo(index.get()));
    }
    return explainMissingId(key);
  }

  public String explainMissingId(String key) {
    String advice = "'dso-tool db search' looks in every table.";
    return "%s has no Id '%s'. %s"
        .formatted(table.name(), key, Nearest.suggest(key, table.ids(), advice));
  }

  private Optional<FoundRow> byIndex(long index) {
    return numbering.rowidsOf(index).stream()
        .flatMap(rowid -> table.withRowid(rowid).stream())
        .findFirst()
        .map(row -> FoundRow.of(table, numbering, row));
  }

  private String nearestTo(long index) {
    List<Long> indexes = new ArrayList<>();
    table.forEach(row -> numbering.indexOf(row.rowid()).ifPresent(indexes::add));
    return indexes.stream()
        .min(Comparator.comparingLong(each -> Math.abs(each - index)))
        .flatMap(this::byIndex)
        .map(
            found ->
                ("The nearest is " + found.wireIndex().orElseThrow() + " " + found.row().id())
                        .strip()
                    + ".")
        .orElse("None of its rows has one.");
  }

  private static Optional<Long> asIndex(String key) {
    Matcher number = INDEX.matcher(key);
    if (!number.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        number.group(1) != null
            ? Long.parseLong(number.group(1))
            : Long.parseLong(number.group(2), 16));
  }
}
