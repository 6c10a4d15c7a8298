package dsotool.db.check;

import dsotool.db.ClientDataException;
import dsotool.db.GameData;
import dsotool.db.Progress;
import dsotool.db.grammar.EffectEntry;
import dsotool.db.install.ClientPaths;
import dsotool.db.load.ClientData;
import dsotool.db.map.MapContents;
import dsotool.db.map.MapInfo;
import dsotool.db.schema.Tables;
import dsotool.db.template.PlayerClass;
import dsotool.db.template.Skill;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Whether a server can run on some data.
 *
 * @param problems each of these makes the game unplayable
 * @param warnings each of these leaves something out
 */
public record Checkup(
    GameData game,
    List<String> problems,
    List<String> warnings,
    List<IndexSurvey> indexes,
    ExitSurvey exits,
    Coverage coverage,
    QuestSurvey quests) {

  /** Reads every table that the server uses, and every map. */
  public static Checkup of(ClientData data, Progress progress) {
    GameData game = data.load();
    List<String> problems = new ArrayList<>();
    data.database().damage().ifPresent(damage -> problems.add("The file is damaged: " + damage));
    problems.addAll(problemsOf(game));

    List<String> warnings = new ArrayList<>();
    warnIfEmpty(warnings, game.effects().all(), Tables.EFFECT, "skills leave no effects");
    warnIfEmpty(warnings, game.monsters().all(), Tables.MONSTER, "there are no creatures");
    warnIfEmpty(warnings, game.items().all(), Tables.ITEM, "there is no loot");
    warnIfEmpty(warnings, game.enchantments().all(), Tables.ENCHANTMENT, "gear changes nothing");
    game.classes().values().forEach(player -> checkClass(player, warnings));
    checkEffectNames(game, warnings);
    if (game.quests().all().isEmpty()) {
      warnings.add(
          ClientPaths.QUESTS + " is missing or has no usable quest, so NPCs have nothing to say.");
    }
    Map<MapInfo, MapContents> maps = readMaps(game, progress, problems, warnings);
    ExitSurvey exits = ExitSurvey.of(game.maps(), maps);

    List<IndexSurvey> indexes =
        Stream.of(Tables.SKILL, Tables.EFFECT).map(table -> IndexSurvey.of(data, table)).toList();
    return new Checkup(
        game,
        List.copyOf(problems),
        List.copyOf(warnings),
        indexes,
        exits,
        Coverage.of(game),
        new QuestSurvey(game, new Whereabouts(maps)));
  }

  /** The problems that show in loaded data, and so cost a server nothing to look for. */
  public static List<String> problemsOf(GameData game) {
    List<String> problems = new ArrayList<>();
    if (game.classes().isEmpty()) {
      problems.add(Tables.LEVELS + " has no levels for any class, so nobody can play.");
    }
    if (game.skills().all().isEmpty()) {
      problems.add(Tables.SKILL + " is missing or has no usable row, so nobody can fight.");
    }
    return problems;
  }

  public boolean canServe() {
    return problems.isEmpty();
  }

  private static void warnIfEmpty(
      List<String> warnings, List<?> rows, String table, String result) {
    if (rows.isEmpty()) {
      warnings.add(table + " is missing or has no usable row, so " + result + ".");
    }
  }

  private static void checkClass(PlayerClass player, List<String> warnings) {
    List<String> missing = new ArrayList<>();
    if (player.body().equals(PlayerClass.Body.UNSTATED)) {
      missing.add("no row in " + Tables.PLAYER);
    }
    if (player.remote().equals(PlayerClass.Remote.UNSTATED)) {
      missing.add("no row in " + Tables.REMOTE_PLAYER);
    }
    if (player.skillsAt(1).isEmpty()) {
      missing.add("no skill at level 1");
    }
    if (!player.slotsLeftEmpty().isEmpty()) {
      String slots = player.slotsLeftEmpty().toString().toLowerCase(Locale.ROOT).replace('_', ' ');
      missing.add("no start equipment for the slots " + slots + ", so the wardrobe will not open");
    }
    if (!missing.isEmpty()) {
      warnings.add("The " + player.charClass().id() + " has " + String.join(", ", missing) + ".");
    }
  }

  private static void checkEffectNames(GameData game, List<String> warnings) {
    List<String> unknown =
        game.skills().all().stream()
            .flatMap(Skill::effects)
            .map(EffectEntry::effectId)
            .filter(id -> game.effects().find(id).isEmpty())
            .distinct()
            .toList();
    if (!unknown.isEmpty()) {
      warnings.add(
          "Effects that skills name but that have no row: %s, such as %s."
              .formatted(unknown.size(), unknown.get(0)));
    }
  }

  private static Map<MapInfo, MapContents> readMaps(
      GameData game, Progress progress, List<String> problems, List<String> warnings) {
    List<MapInfo> all = game.maps().all();
    MapInfo starting = game.startingMap();
    Map<MapInfo, MapContents> read = new LinkedHashMap<>();
    int done = 0;
    for (MapInfo map : all) {
      try {
        read.put(map, game.maps().contents(map));
      } catch (ClientDataException e) {
        (map.equals(starting) ? problems : warnings).add(String.valueOf(e.getMessage()));
      }
      progress.report("Reading maps", ++done, all.size());
    }
    if (!read.containsKey(starting) || read.get(starting).entries().isEmpty()) {
      warnings.add(
          "The starting map "
              + starting.id()
              + " has no entry point. Give --client a folder that holds its files.");
    }
    return read;
  }
}
