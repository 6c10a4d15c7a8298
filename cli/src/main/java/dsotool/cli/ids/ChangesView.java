package dsotool.cli.ids;

import static dsotool.cli.ids.Cells.count;

import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.ids.pc.IdChange;
import dsotool.ids.ps2.Ps2Ids;
import dsotool.protocol.pc.build.CommandId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints what differs between two builds. Each method returns the exit status. */
record ChangesView(Page page) {
  /** One difference, with its two sides as numbers and as cells. */
  private record Row(
      String change,
      String name,
      @Nullable Integer oldId,
      @Nullable Integer newId,
      String before,
      String after) {}

  int print(List<IdChange> changes, int commandCount) {
    return print(changes.stream().map(ChangesView::row).toList(), count(commandCount, "command"));
  }

  int print(Ps2Ids old, Ps2Ids current) {
    List<Row> rows = new ArrayList<>();
    current
        .missingFrom(old)
        .forEach(
            id ->
                rows.add(
                    new Row("added", id.name(), null, id.value(), "-", Cells.hex(id.value(), 8))));
    old.missingFrom(current)
        .forEach(
            id ->
                rows.add(
                    new Row(
                        "removed", id.name(), id.value(), null, Cells.hex(id.value(), 8), "-")));
    return print(rows, count(current.ids().size(), "id"));
  }

  private int print(List<Row> rows, String total) {
    if (page.output().json()) {
      page.output()
          .printJson(Json.object("changes", rows.stream().map(ChangesView::json).toList()));
    } else if (!rows.isEmpty()) {
      page.table(
          List.of("Change", "Name", "Old", "New"),
          rows.stream().map(row -> List.of(row.change, row.name, row.before, row.after)).toList());
    }
    String outcome = rows.isEmpty() ? "No change" : count(rows.size(), "change");
    page.output().note(outcome + "; the new build has " + total + ".");
    return rows.isEmpty() ? Exit.DONE : Exit.FAILED;
  }

  private static Row row(IdChange change) {
    CommandId before = change.before();
    CommandId after = change.after();
    return new Row(
        Cells.word(change.kind()),
        change.name(),
        before == null ? null : before.id(),
        after == null ? null : after.id(),
        cell(before, change),
        cell(after, change));
  }

  private static String cell(@Nullable CommandId side, IdChange change) {
    if (side == null) {
      return "-";
    }
    String actor = change.actorChanged() ? ", actor " + Cells.yesOrNo(side.hasActor()) : "";
    return Cells.hex(side.id(), 4) + actor;
  }

  private static Object json(Row row) {
    return Json.object("change", row.change, "name", row.name, "old", row.oldId, "new", row.newId);
  }
}
