package dsotool.db.check;

import dsotool.db.load.ClientData;
import dsotool.db.schema.Numbering;
import dsotool.db.schema.Offset;
import dsotool.db.schema.Tables;
import dsotool.db.sqlite.StoredRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/**
 * How one table's numbering compares with the indexes seen in the live game.
 *
 * @param pairs the known rows that this table has, by rowid
 */
public record IndexSurvey(String table, List<Pair> pairs) {
  /** One revision of the database lacks 16 effects somewhere before this well-known row. */
  private static final String LANDMARK = "skill_frenzyshout_buff_armor";

  private static final int OLDER_COPY_OFFSET = 15;

  /** A known row, and whether the offsets in use give it its live index. */
  public record Pair(String id, long rowid, int liveIndex, boolean agrees) {
    public int offset() {
      return (int) (liveIndex - rowid);
    }
  }

  public static IndexSurvey of(ClientData data, String table) {
    Map<String, Integer> known = KnownIndexes.BY_TABLE.getOrDefault(table, Map.of());
    Numbering numbering = data.numbering(table);
    List<Pair> pairs = new ArrayList<>();
    for (StoredRow row :
        data.database()
            .table(table)
            .map(rows -> rows.withIds(List.copyOf(known.keySet())))
            .orElse(List.of())) {
      Integer live = known.get(row.id());
      if (live != null) {
        boolean agrees = numbering.indexOf(row.rowid()).equals(OptionalLong.of(live));
        pairs.add(new Pair(row.id(), row.rowid(), live, agrees));
      }
    }
    return new IndexSurvey(table, List.copyOf(pairs));
  }

  public boolean agrees() {
    return pairs.stream().allMatch(Pair::agrees);
  }

  public boolean isOlderCopy() {
    return pairs.stream()
        .anyMatch(pair -> pair.id().equals(LANDMARK) && pair.offset() == OLDER_COPY_OFFSET);
  }

  /** The offsets that give every known row its live index; one more for each change. */
  public List<Offset> impliedOffsets() {
    List<Offset> offsets = new ArrayList<>();
    for (Pair pair : pairs) {
      if (offsets.isEmpty() || offsets.get(offsets.size() - 1).amount() != pair.offset()) {
        long from = offsets.isEmpty() ? Offset.EVERY_ROW : pair.rowid();
        offsets.add(new Offset(Tables.shortName(table), pair.offset(), from));
      }
    }
    return offsets;
  }

  /** The implied offsets as arguments; empty when the default is right. */
  public String flags() {
    return impliedOffsets().stream()
        .filter(
            offset -> offset.amount() != Offset.USUAL || offset.firstRowid() != Offset.EVERY_ROW)
        .map(offset -> "--offset " + offset)
        .collect(Collectors.joining(" "));
  }
}
