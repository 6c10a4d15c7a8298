package dsotool.cli.doctor;

import dsotool.cli.ids.LayoutsView;
import dsotool.cli.io.Json;
import dsotool.ids.pc.compare.ClientAccount;
import dsotool.ids.pc.compare.ClientLayouts;
import dsotool.ids.pc.compare.LayoutsReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An account of the user's client for a bug report. It has no path, and none of the game's data.
 */
final class ClientSummary {
  private static final int MAX_LINES = 20;

  private ClientSummary() {}

  static List<String> lines(ClientAccount account) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Revision: " + Objects.requireNonNullElse(account.revision(), "not named in the program"));
    lines.add("SHA-256: " + account.sha256());
    ClientLayouts found = account.layouts();
    if (found == null) {
      lines.add("No layout could be recovered: " + account.problem());
      return lines;
    }
    lines.add(LayoutsReport.trust(found));
    lines.addAll(LayoutsReport.summary(found));
    List<String> details =
        Stream.concat(
                LayoutsReport.differences(found).stream(), LayoutsReport.doubts(found).stream())
            .toList();
    details.stream().limit(MAX_LINES).forEach(lines::add);
    if (details.size() > MAX_LINES) {
      lines.add("There are " + (details.size() - MAX_LINES) + " more; ids --layouts lists them.");
    }
    return lines;
  }

  static Map<String, @Nullable Object> json(ClientAccount account) {
    return Json.object(
        "revision",
        account.revision(),
        "sha256",
        account.sha256(),
        "layouts",
        account.layouts() == null ? null : LayoutsView.json(account.layouts()),
        "problem",
        account.problem());
  }
}
