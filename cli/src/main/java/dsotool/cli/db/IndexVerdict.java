package dsotool.cli.db;

import dsotool.cli.io.Json;
import dsotool.db.check.IndexSurvey;
import dsotool.db.schema.Offset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What {@code db check} says about one table's wire indexes. */
final class IndexVerdict {
  private IndexVerdict() {}

  static List<String> lines(IndexSurvey survey) {
    if (survey.pairs().isEmpty()) {
      return List.of("none of the rows whose live index is known is here");
    }
    long agreeing = survey.pairs().stream().filter(IndexSurvey.Pair::agrees).count();
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s of %s known rows have their live index; they imply %s"
            .formatted(agreeing, survey.pairs().size(), formula(survey.impliedOffsets())));
    if (survey.isOlderCopy()) {
      lines.add("This is the older copy that lacks 16 effects of the live game.");
    }
    if (!survey.agrees()) {
      lines.add(
          survey.flags().isEmpty()
              ? "Leave out --offset for this table."
              : "Unless it comes from the very client that connects, pass " + survey.flags());
    }
    if (survey.impliedOffsets().size() > 1) {
      lines.add(
          "The offset changes somewhere between two known rows, so those between are unsure.");
    }
    return lines;
  }

  static Map<String, @Nullable Object> json(IndexSurvey survey) {
    return Json.object(
        "table", survey.table(),
        "agrees", survey.agrees(),
        "olderCopy", survey.isOlderCopy(),
        "impliedOffsets", survey.impliedOffsets().stream().map(IndexVerdict::json).toList(),
        "flags", survey.flags(),
        "pairs", survey.pairs().stream().map(IndexVerdict::json).toList());
  }

  private static Map<String, @Nullable Object> json(Offset offset) {
    return Json.object(
        "offset",
        offset.amount(),
        "fromRowid",
        offset.firstRowid() == Offset.EVERY_ROW ? null : offset.firstRowid());
  }

  private static Map<String, @Nullable Object> json(IndexSurvey.Pair pair) {
    return Json.object("id", pair.id(), "rowid", pair.rowid(), "liveIndex", pair.liveIndex());
  }

  private static String formula(List<Offset> offsets) {
    return offsets.stream()
        .map(
            offset ->
                "rowid "
                    + (offset.amount() < 0 ? "- " : "+ ")
                    + Math.abs(offset.amount())
                    + (offset.firstRowid() == Offset.EVERY_ROW
                        ? ""
                        : " from rowid " + offset.firstRowid()))
        .collect(Collectors.joining(", then "));
  }
}
