package dsotool.cli.db;

import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.io.TerminalProgress;
import dsotool.cli.options.DataOption;
import dsotool.db.GameData;
import dsotool.db.check.Checkup;
import dsotool.db.check.Coverage;
import dsotool.db.check.ExitSurvey;
import dsotool.db.check.IndexSurvey;
import dsotool.db.load.ClientData;
import dsotool.db.quest.Quest;
import dsotool.db.schema.Tables;
import dsotool.db.template.CharClass;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "check",
    description =
        "Say whether the data can serve, how much of it the server acts on, and which offsets are"
            + " needed.",
    footerHeading = "%nExample:%n",
    footer = "  dso-tool db check --client DSOClient")
final class CheckCommand implements Callable<Integer> {
  private static final int ODDITIES_SHOWN = 5;
  private static final int GAPS_SHOWN = 10;

  @Mixin ClientDataOptions source;
  @Mixin DataOption dataFolder;
  @Mixin Output output;

  @Override
  public Integer call() {
    Checkup checkup;
    try (ClientData data = source.open();
        TerminalProgress progress = output.progress()) {
      checkup = Checkup.of(data, progress);
    }
    if (output.json()) {
      output.printJson(json(checkup));
    } else {
      print(checkup);
    }
    return checkup.canServe() ? Exit.DONE : Exit.FAILED;
  }

  private void print(Checkup checkup) {
    GameData game = checkup.game();
    List<List<String>> lines = new ArrayList<>();
    BiConsumer<String, String> add = (label, text) -> lines.add(List.of(label, text));
    add.accept("data", game.description());
    add.accept(
        "holds",
        counts(game).entrySet().stream()
            .map(count -> count.getValue() + " " + count.getKey())
            .collect(Collectors.joining(", ")));
    add.accept("classes", game.classes().isEmpty() ? "none" : String.join(", ", classes(game)));
    add.accept("starting map", game.startingMap().id());
    for (IndexSurvey survey : checkup.indexes()) {
      String label = Tables.shortName(survey.table()) + " indexes";
      List<String> verdict = IndexVerdict.lines(survey);
      verdict.forEach(line -> add.accept(line.equals(verdict.get(0)) ? label : "", line));
    }
    ExitSurvey exits = checkup.exits();
    add.accept("exits", exits.total() + ", of which " + exits.deadEnds().size() + " lead nowhere");
    exits
        .deadEnds()
        .forEach(end -> add.accept("", end.exit() + " on " + end.map() + ": " + end.reason()));
    Coverage coverage = checkup.coverage();
    add.accept("acts on", share(coverage.skills(), "skills"));
    add.accept("", share(coverage.effects(), "effects"));
    add.accept("", share(coverage.modifiers(), "modifiers"));
    coverage.gaps().stream()
        .limit(GAPS_SHOWN)
        .forEach(gap -> add.accept("does not act on", gap.name() + " (" + gap.uses() + ")"));
    if (coverage.gaps().size() > GAPS_SHOWN) {
      add.accept("", "and more, which --json lists");
    }
    Map<String, String> obstacles = obstacles(checkup);
    add.accept(
        "quests",
        game.quests().all().size()
            + ", of which "
            + checkup.quests().finishable()
            + " can be finished");
    obstacles.entrySet().stream()
        .limit(GAPS_SHOWN)
        .forEach(obstacle -> add.accept("", obstacle.getKey() + ": " + obstacle.getValue()));
    if (obstacles.size() > GAPS_SHOWN) {
      add.accept("", "and more, which --json and 'db quests' list");
    }
    game.oddities().stream()
        .limit(ODDITIES_SHOWN)
        .forEach(oddity -> add.accept("passed over", oddity));
    if (game.oddities().size() > ODDITIES_SHOWN) {
      add.accept("", "and more, which --json lists");
    }
    checkup.warnings().forEach(warning -> add.accept("warning", warning));
    checkup.problems().forEach(problem -> add.accept("problem", problem));
    add.accept("result", checkup.canServe() ? "This data can serve." : "This data cannot serve.");
    output.table(lines);
  }

  private static Map<String, @Nullable Object> json(Checkup checkup) {
    GameData game = checkup.game();
    return Json.object(
        "canServe",
        checkup.canServe(),
        "data",
        game.description(),
        "sample",
        game.isSample(),
        "counts",
        counts(game),
        "classes",
        classes(game),
        "startingMap",
        game.startingMap().id(),
        "indexes",
        checkup.indexes().stream().map(IndexVerdict::json).toList(),
        "exits",
        checkup.exits().total(),
        "deadExits",
        checkup.exits().deadEnds().stream()
            .map(
                end ->
                    Json.object(
                        "map",
                        end.map(),
                        "exit",
                        end.exit(),
                        "destination",
                        end.destination(),
                        "reason",
                        end.reason()))
            .toList(),
        "actsOn",
        Json.object(
            "skills", share(checkup.coverage().skills()),
            "effects", share(checkup.coverage().effects()),
            "modifiers", share(checkup.coverage().modifiers())),
        "notActedOn",
        checkup.coverage().gaps().stream()
            .map(gap -> Json.object("name", gap.name(), "uses", gap.uses()))
            .toList(),
        "quests",
        Json.object(
            "total", game.quests().all().size(),
            "finishable", checkup.quests().finishable(),
            "obstacles", obstacles(checkup)),
        "problems",
        checkup.problems(),
        "warnings",
        checkup.warnings(),
        "oddities",
        game.oddities());
  }

  /** By the quests' Ids. */
  private static Map<String, String> obstacles(Checkup checkup) {
    Map<String, String> obstacles = new LinkedHashMap<>();
    for (Quest quest : checkup.game().quests().all()) {
      checkup.quests().obstacleTo(quest).ifPresent(reason -> obstacles.put(quest.id(), reason));
    }
    return obstacles;
  }

  /** Rounded down, so that 100% means all. */
  private static String share(Coverage.Share share, String noun) {
    long percent = share.total() == 0 ? 100 : 100 * share.actedOn() / share.total();
    return "%d%% of the %s (%d of %d)".formatted(percent, noun, share.actedOn(), share.total());
  }

  private static Map<String, @Nullable Object> share(Coverage.Share share) {
    return Json.object("actedOn", share.actedOn(), "total", share.total());
  }

  private static Map<String, @Nullable Object> counts(GameData game) {
    return Json.object(
        "skills", game.skills().all().size(),
        "effects", game.effects().all().size(),
        "monsters", game.monsters().all().size(),
        "items", game.items().all().size(),
        "enchantments", game.enchantments().all().size(),
        "maps", game.maps().all().size());
  }

  private static List<String> classes(GameData game) {
    return game.classes().keySet().stream().map(CharClass::id).toList();
  }
}
