package dsotool.cli.db;

import dsotool.cli.db.explain.EffectFacts;
import dsotool.cli.db.explain.Facts;
import dsotool.cli.db.explain.ItemFacts;
import dsotool.cli.db.explain.MonsterFacts;
import dsotool.cli.db.explain.SkillFacts;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Output;
import dsotool.cli.options.Bounds;
import dsotool.cli.options.DataOption;
import dsotool.db.GameData;
import dsotool.db.load.ClientData;
import dsotool.db.query.FoundRow;
import dsotool.db.schema.Tables;
import dsotool.db.sheet.ItemValues;
import dsotool.db.template.IndexedCatalog;
import dsotool.db.template.Item;
import dsotool.db.template.MonsterScaling;
import dsotool.db.template.Rarity;
import dsotool.db.template.Template;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "show",
    description = "Explain a skill, effect, item, enchantment or monster as the server reads it.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  dso-tool db show skill warrior_sweep",
      "  dso-tool db show item ranger_reed_bow --roll 0.8 --level 10",
      "  dso-tool db show item warrior_base_vest --seed 6753 --level 10 --rarity rare",
      "  dso-tool db show monster s01_stump_king --level 5"
    })
final class ShowCommand implements Runnable {
  private static final int HIGHEST_LEVEL = 1000;
  private static final long HIGHEST_SEED = 0xFFFFFFFFL;

  @Mixin RowKey key;

  @Option(
      names = "--level",
      paramLabel = "N",
      description = "The level of the item or monster. Default: its own.")
  @Nullable Integer level;

  @Option(
      names = "--roll",
      paramLabel = "R",
      description = "An enchantment's roll, from 0 to 1. Default: 0.5.")
  double roll = 0.5;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "An item's seed, as decode shows it. Default: 0.")
  long seed;

  @Option(
      names = "--rarity",
      paramLabel = "NAME",
      description = "An item's rarity, by name or from 0 to 7. Default: its own.")
  @Nullable String rarity;

  @Option(names = "--tier", paramLabel = "N", description = "An item's tier. Default: 0.")
  int tier;

  @Option(
      names = "--difficulty",
      paramLabel = "N",
      description = "The difficulty for a monster. Default: 0.")
  int difficulty = MonsterScaling.NORMAL_DIFFICULTY;

  @Mixin ClientDataOptions source;
  @Mixin DataOption dataFolder;
  @Mixin Output output;

  @Override
  public void run() {
    Bounds.check("--roll", roll, 0, 1);
    Bounds.check("--seed", seed, 0, HIGHEST_SEED);
    Bounds.check("--tier", tier, 0, HIGHEST_LEVEL);
    Bounds.ifGiven("--level", level, 1, HIGHEST_LEVEL);
    try (ClientData data = source.openForLookup()) {
      FoundRow found = key.find(data, source);
      explain(found, data)
          .ifPresentOrElse(facts -> print(found, facts), () -> Rows.print(found, output));
    }
  }

  private Optional<Facts> explain(FoundRow found, ClientData data) {
    String id = found.row().id();
    return switch (Tables.shortName(found.table())) {
      case "skill" -> {
        GameData game = data.load();
        yield byIndex(game.skills(), found).map(skill -> SkillFacts.of(skill, game));
      }
      case "effect" -> byIndex(data.load().effects(), found).map(EffectFacts::of);
      case "item" -> {
        GameData game = data.load();
        yield game.items().find(id).map(item -> ItemFacts.of(copyOf(item), game, roll));
      }
      case "enchantment" -> {
        GameData game = data.load();
        yield game.enchantments().find(id).map(each -> ItemFacts.of(each, game, roll, levelOr(1)));
      }
      case "monster" -> {
        GameData game = data.load();
        requireDifficulty(game.monsterScaling());
        yield game.monsters()
            .find(id)
            .map(each -> MonsterFacts.of(each, game, levelOr(each.level()), difficulty));
      }
      default -> Optional.empty();
    };
  }

  /** An Id may occur twice in a table, but an index does not. */
  private static <T extends Template> Optional<T> byIndex(IndexedCatalog<T> rows, FoundRow found) {
    return rows.find((int) Math.min(found.wireIndex().orElse(-1), Integer.MAX_VALUE));
  }

  private ItemValues.Copy copyOf(Item item) {
    Rarity chosen =
        rarity == null
            ? item.defaultRarity()
            : Rarity.parse(rarity)
                .orElseThrow(
                    () ->
                        CommandFailure.badInput(
                            "--rarity must be one of %s, not '%s'."
                                .formatted(
                                    List.of(Rarity.values()).toString().toLowerCase(Locale.ROOT),
                                    rarity)));
    return new ItemValues.Copy(
        item, levelOr(item.requiredLevel()), chosen, tier, (int) seed, List.of(), List.of());
  }

  private int levelOr(int own) {
    return level == null ? own : level;
  }

  private void requireDifficulty(MonsterScaling scaling) {
    if (difficulty != MonsterScaling.NORMAL_DIFFICULTY
        && !scaling.byDifficulty().containsKey(difficulty)) {
      throw CommandFailure.badInput(
          "the database has no difficulty %s. It has %s."
              .formatted(difficulty, scaling.byDifficulty().keySet()));
    }
  }

  private void print(FoundRow found, Facts facts) {
    if (output.json()) {
      Map<String, @Nullable Object> json = Rows.identity(found);
      json.putAll(facts.asMap());
      output.printJson(json);
    } else {
      output.line(Rows.heading(found));
      facts.print(output);
    }
  }
}
