package dsotool.cli.diff;

import dsotool.captures.diff.Comparison;
import dsotool.captures.diff.DiffRules;
import dsotool.captures.diff.Spool;
import dsotool.captures.secret.Secrets;
import dsotool.cli.decode.ReadOptions;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Output;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Compares two captures. */
@Command(
    name = "diff",
    description = "Compare two captures, tier by tier and field by field. Exits 1 if they differ.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {"%nExample:", "  dso-tool diff live.jsonl mine.jsonl --ignore Move"})
public final class DiffCommand implements Callable<Integer> {
  @Parameters(
      index = "0",
      paramLabel = "A",
      description = "The capture to go by." + ReadOptions.OR_STDIN)
  Path a;

  @Parameters(
      index = "1",
      paramLabel = "B",
      description = "The capture to check." + ReadOptions.OR_STDIN)
  Path b;

  @Mixin DiffOptions options;
  @Mixin ReadOptions reading;
  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    ReadOptions.requireStdinOnce(List.of(a, b));
    DiffRules rules = options.rules();
    Secrets secrets = new Secrets();
    try (Spool left = new Spool(rules, secrets);
        Spool right = new Spool(rules, secrets)) {
      reading.read(a, left, /* masked= */ false);
      reading.read(b, right, /* masked= */ false);
      Comparison comparison = options.compare(left, right, rules);
      if (output.json()) {
        output.printJson(DiffView.toJson(comparison));
      } else {
        DiffView.print(comparison, output);
      }
      return comparison.total() == 0 ? Exit.DONE : Exit.FAILED;
    }
  }
}
