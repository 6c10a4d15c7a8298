package dsotool.cli.layouts;

import dsotool.captures.check.LayoutCheck;
import dsotool.cli.decode.ReadOptions;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.protocol.pc.layout.CommandDefinition;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Holds the layouts against captures. */
@Command(
    name = "check",
    description =
        "Say for each command how many samples fit its layout, and where the others fail.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExits with 1 if a sample does not fit. Example:",
      "  dso-tool layouts check monday.jsonl tuesday.pcapng --layouts mine.layouts"
    })
final class CheckLayoutsCommand implements Callable<Integer> {
  private static final int SHOWN_FAILURES = 3;

  @Parameters(
      arity = "1..*",
      paramLabel = "CAPTURE",
      description = "JSON Lines, pcap or pcapng, plain or gzipped." + ReadOptions.OR_STDIN)
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--command",
      paramLabel = "NAME",
      split = ",",
      description = "Only these commands.")
  List<String> commands = new ArrayList<>();

  @Mixin ReadOptions reading;
  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    LayoutCheck check = new LayoutCheck();
    reading.readEach(
        files,
        /* masked= */ false,
        file ->
            message ->
                message.read().parts().forEach(part -> check.add(file.toString(), message, part)));
    List<LayoutCheck.Tally> tallies = check.tallies().stream().filter(this::isWanted).toList();
    if (tallies.isEmpty()) {
      throw CommandFailure.failed(
          "there is no sample of "
              + (commands.isEmpty() ? "any PC command" : String.join(" or ", commands))
              + ".");
    }
    boolean allFit = tallies.stream().allMatch(tally -> tally.failing() == 0);
    if (output.json()) {
      output.printJson(
          Json.object(
              "ok",
              allFit,
              "commands",
              tallies.stream().map(CheckLayoutsCommand::toJson).toList()));
    } else {
      print(tallies);
    }
    return allFit ? Exit.DONE : Exit.FAILED;
  }

  private boolean isWanted(LayoutCheck.Tally tally) {
    return commands.isEmpty()
        || commands.stream()
            .anyMatch(
                name ->
                    CommandDefinition.shortName(name).equalsIgnoreCase(tally.command())
                        || name.equalsIgnoreCase(idOf(tally)));
  }

  private void print(List<LayoutCheck.Tally> tallies) {
    List<List<String>> rows =
        new ArrayList<>(List.of(List.of("ID", "COMMAND", "FROM", "SAMPLES", "FIT", "")));
    for (LayoutCheck.Tally tally : tallies) {
      rows.add(
          List.of(
              idOf(tally),
              tally.command(),
              senderOf(tally),
              String.valueOf(tally.samples()),
              String.valueOf(tally.fitting()),
              tally.failing() > 0
                  ? tally.failing() + " do not fit"
                  : tally.hasLayout() ? "" : "no layout"));
    }
    output.table(rows);
    for (LayoutCheck.Tally tally : tallies) {
      if (tally.failing() > 0) {
        output.line("");
        output.line(tally.command() + " from the " + senderOf(tally) + ":");
      }
      tally.failures().stream()
          .limit(SHOWN_FAILURES)
          .forEach(
              failure ->
                  output.line(
                      "  %s, frame %d, bit %d: %s"
                          .formatted(
                              failure.file(), failure.frame(), failure.bit(), failure.problem())));
      if (tally.failing() > SHOWN_FAILURES) {
        output.line("  and " + (tally.failing() - SHOWN_FAILURES) + " more");
      }
    }
    if (tallies.stream().anyMatch(tally -> tally.fitting() < tally.samples())) {
      output.note(
          "A command that cannot be read hides the rest of its batch, which is not counted.");
    }
  }

  private static Map<String, @Nullable Object> toJson(LayoutCheck.Tally tally) {
    return Json.object(
        "name",
        tally.command(),
        "id",
        tally.id(),
        "from",
        senderOf(tally),
        "hasLayout",
        tally.hasLayout(),
        "samples",
        tally.samples(),
        "fit",
        tally.fitting(),
        "failed",
        tally.failing(),
        "failures",
        tally.failures());
  }

  private static String idOf(LayoutCheck.Tally tally) {
    return String.format("0x%04X", tally.id());
  }

  private static String senderOf(LayoutCheck.Tally tally) {
    return tally.from().name().toLowerCase(Locale.ROOT);
  }
}
