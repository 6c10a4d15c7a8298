package dsotool.cli.ids;

import dsotool.cli.io.Json;
import dsotool.ids.pc.compare.ClientLayouts;
import dsotool.ids.pc.compare.Verdict;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Prints what was found of a client's layouts. */
public final class LayoutsView {
  private LayoutsView() {}

  /** After the table of ids. */
  static void print(ClientLayouts found, Page page) {
    page.section(
        "Changed layouts",
        List.of("Command", "Change"),
        rows(found, verdict -> verdict.isKnown() && verdict.status() != Verdict.Status.UNRESOLVED));
    page.section(
        "Unresolved layouts",
        List.of("Command", "Reason"),
        rows(found, verdict -> verdict.status() == Verdict.Status.UNRESOLVED));
  }

  public static Map<String, @Nullable Object> json(ClientLayouts found) {
    ClientLayouts.Trust trust = found.trust();
    Map<String, @Nullable Object> quirks = Json.object();
    found.quirks().forEach((quirk, on) -> quirks.put(quirk.flagName(), on));
    return Json.object(
        "trust",
            Json.object(
                "percent",
                trust.percent(),
                "same",
                trust.same(),
                "different",
                trust.different(),
                "unresolved",
                trust.unresolved(),
                "suffices",
                trust.suffices()),
        "build", found.build(),
        "quirks", quirks,
        "commands",
            found.verdicts().stream()
                .map(
                    verdict ->
                        Json.object(
                            "name",
                            verdict.name(),
                            "id",
                            verdict.id(),
                            "status",
                            Cells.word(verdict.status()),
                            "known",
                            verdict.isKnown(),
                            "notes",
                            verdict.notes()))
                .toList());
  }

  private static List<List<String>> rows(ClientLayouts found, Predicate<Verdict> wanted) {
    return found.verdicts().stream()
        .filter(wanted)
        .flatMap(verdict -> verdict.notes().stream().map(note -> List.of(verdict.name(), note)))
        .toList();
  }
}
