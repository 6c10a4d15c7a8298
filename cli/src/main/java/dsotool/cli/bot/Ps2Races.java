package dsotool.cli.bot;

import dsotool.bot.ps2.RaceScript;
import dsotool.bot.ps2.console.Console;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints how PS2 bots' races went. */
record Ps2Races(List<RaceScript.Report> reports) {
  private static final int MAX_PROBLEMS_SHOWN = 5;

  long finished() {
    return reports.stream().filter(report -> report.problem() == null).count();
  }

  boolean allWell() {
    return finished() == reports.size();
  }

  /** Whether a bot's name belongs to somebody else. */
  boolean foundNamesTaken() {
    return reports.stream()
        .anyMatch(report -> String.valueOf(report.problem()).contains(Console.OTHER_PASSWORD));
  }

  void printProblems(Output output) {
    reports.stream()
        .filter(report -> report.problem() != null)
        .limit(MAX_PROBLEMS_SHOWN)
        .forEach(
            report ->
                output.note(
                    "dso-tool: "
                        + report.host()
                        + " and "
                        + report.guest()
                        + " "
                        + report.problem()));
  }

  List<Map<String, @Nullable Object>> toJson() {
    return reports.stream()
        .map(
            report ->
                Json.object(
                    "host",
                    report.host(),
                    "guest",
                    report.guest(),
                    "relayed",
                    report.relayed(),
                    "datagrams",
                    report.datagrams(),
                    "hostWins",
                    report.hostWins(),
                    "problem",
                    report.problem()))
        .toList();
  }
}
