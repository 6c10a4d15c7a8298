package dsotool.cli.diff;

import dsotool.captures.diff.Comparison;
import dsotool.captures.diff.DiffRules;
import dsotool.captures.diff.Spool;
import dsotool.cli.decode.DisplayFlags;
import dsotool.cli.options.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say what a comparison looks at, and how much of it is shown. */
public final class DiffOptions {
  private static final int MAX_LIMIT = 10_000;

  @Option(
      names = "--all",
      description =
          "Also compare clocks, keys, and the ids and addresses that each run makes anew.")
  boolean everything;

  @Option(
      names = "--ignore",
      paramLabel = "NAME",
      split = ",",
      description = "Leave out these commands or fields, such as Move or position.")
  List<String> ignored = new ArrayList<>();

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "Show so many differences. Default: 20.")
  int limit = 20;

  @Mixin DisplayFlags view;

  public DiffRules rules() {
    Bounds.check("--limit", limit, 1, MAX_LIMIT);
    return new DiffRules(everything, Set.copyOf(ignored), view.display());
  }

  public Comparison compare(Spool a, Spool b, DiffRules rules) {
    return Comparison.of(a, b, rules, limit);
  }
}
