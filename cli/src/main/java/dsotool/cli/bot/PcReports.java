package dsotool.cli.bot;

import static java.util.Objects.requireNonNull;

import dsotool.bot.pc.play.Bot;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints how PC bots fared. */
final class PcReports {
  private PcReports() {}

  static boolean allWell(List<Bot.Report> reports) {
    return reports.stream().allMatch(report -> report.problem() == null);
  }

  static List<Map<String, @Nullable Object>> toJson(List<Bot.Report> reports) {
    return reports.stream()
        .map(
            report ->
                Json.object(
                    "name",
                    report.name(),
                    "characterId",
                    report.characterId(),
                    "created",
                    report.created(),
                    "actionBar",
                    report.actionBar(),
                    "foundOwnBar",
                    report.foundOwnBar(),
                    "map",
                    report.map(),
                    "level",
                    report.level(),
                    "kills",
                    report.kills(),
                    "deaths",
                    report.deaths(),
                    "pickups",
                    report.pickups(),
                    "quests",
                    report.quests(),
                    "stuck",
                    report.stuck().stream()
                        .map(
                            stuck ->
                                Json.object(
                                    "quest",
                                    stuck.quest(),
                                    "map",
                                    stuck.map(),
                                    "couldNot",
                                    stuck.step()))
                        .toList(),
                    "problem",
                    report.problem()))
        .toList();
  }

  /** One line for each distinct problem. */
  static void printProblems(List<Bot.Report> reports, Output output) {
    Map<String, List<String>> names = new LinkedHashMap<>();
    reports.stream()
        .filter(report -> report.problem() != null)
        .forEach(
            report ->
                names
                    .computeIfAbsent(requireNonNull(report.problem()), unused -> new ArrayList<>())
                    .add(report.name()));
    names.forEach(
        (problem, who) ->
            output.note(
                "dso-tool: "
                    + who.get(0)
                    + (who.size() > 1 ? " and " + (who.size() - 1) + " more " : " ")
                    + problem));
  }
}
