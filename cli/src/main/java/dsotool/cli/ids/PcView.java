package dsotool.cli.ids;

import static dsotool.cli.ids.Cells.count;
import static dsotool.cli.ids.Cells.hex;

import dsotool.cli.io.Json;
import dsotool.ids.pc.ClientIds;
import dsotool.ids.pc.FoundCommand;
import dsotool.ids.pc.SetAside;
import dsotool.ids.pc.compare.ClientLayouts;
import dsotool.ids.pc.compare.LayoutsReport;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Prints the commands of a PC client. */
record PcView(Page page) {
  private static final List<String> SET_ASIDE_HEADING = List.of("Class", "Constant", "Reason");

  void print(ClientIds found, String sha256, @Nullable ClientLayouts layouts) {
    List<String> warnings = found.warnings();
    if (layouts != null) {
      Consumer<String> first = page.output().json() ? page.output()::note : page.output()::line;
      first.accept(LayoutsReport.trust(layouts));
      LayoutsReport.summary(layouts).forEach(first);
      first.accept("");
    }
    if (page.output().json()) {
      Map<String, @Nullable Object> json = json(found, sha256, warnings);
      if (layouts != null) {
        json.put("layouts", LayoutsView.json(layouts));
      }
      page.output().printJson(json);
    } else {
      page.table(
          List.of("Id", "Class", "Namespace", "Actor"),
          found.commands().stream().map(PcView::row).toList());
      page.section("Unresolved", SET_ASIDE_HEADING, rows(found.unresolved()));
      page.section("Excluded", SET_ASIDE_HEADING, rows(found.excluded()));
      if (layouts != null) {
        LayoutsView.print(layouts, page);
      }
    }
    warnings.forEach(warning -> page.output().note("warning: " + warning));
    page.output().note(summary(found));
  }

  private static String summary(ClientIds found) {
    return "%s under %s, %s unresolved, %s excluded (%s, %s classes).%s"
        .formatted(
            count(found.commands().size(), "command"),
            found.root(),
            found.unresolved().size(),
            found.excluded().size(),
            found.machine(),
            found.classCount(),
            found.commands().isEmpty() ? " Try another --slot or --root." : "");
  }

  private static List<String> row(FoundCommand command) {
    return List.of(
        hex(command.id(), 4),
        command.name(),
        command.namespace(),
        Cells.yesOrNo(command.hasActor()));
  }

  private static List<List<String>> rows(List<SetAside> classes) {
    return classes.stream()
        .map(
            type ->
                List.of(
                    type.qualified(),
                    type.constant() == null ? "-" : hex(type.constant(), 4),
                    type.reason()))
        .toList();
  }

  private static Map<String, @Nullable Object> json(
      ClientIds found, String sha256, List<String> warnings) {
    return Json.object(
        "sha256", sha256,
        "machine", found.machine(),
        "classes", found.classCount(),
        "root", found.root(),
        "commands", found.commands().stream().map(PcView::json).toList(),
        "excluded", found.excluded().stream().map(PcView::json).toList(),
        "unresolved", found.unresolved().stream().map(PcView::json).toList(),
        "warnings", warnings);
  }

  private static Object json(FoundCommand command) {
    Map<String, @Nullable Object> object =
        Json.object(
            "name", command.name(),
            "qualified", command.qualified(),
            "id", command.id(),
            "fourcc", command.fourcc(),
            "parent", command.parent(),
            "vtable", address(command.vtable()),
            "creator", command.creator() == 0 ? null : address(command.creator()),
            "via", Cells.word(command.via()),
            "actorScoped", command.hasActor());
    object.values().removeIf(Objects::isNull);
    return object;
  }

  private static Object json(SetAside type) {
    return Json.object(
        "name", type.name(),
        "qualified", type.qualified(),
        "constant", type.constant(),
        "reason", type.reason());
  }

  private static String address(long address) {
    return "0x" + Long.toHexString(address);
  }
}
