package dsotool.db.load;

import dsotool.db.grammar.Tokens;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.Catalog;
import dsotool.db.template.IndexedCatalog;
import dsotool.db.template.StatusEffect;
import dsotool.db.template.Talent;
import dsotool.db.template.TalentRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;

/** Gathers the talents from their four tables, and what they cost. */
final class TalentReader {
  /** The wire holds a rank in 16 bits. */
  private static final int HIGHEST_RANK = 0xFFFF;

  /** For data that does not say. */
  private static final int USUAL_PRESETS = 4;

  private TalentReader() {}

  static TalentRules read(Database database, IndexedCatalog<StatusEffect> effects) {
    List<Talent> talents = new ArrayList<>();
    talents.addAll(
        Columns.rows(
            database, "_Template_SkillTalent", (id, row) -> ranked(row, Talent.Category.SKILL)));
    talents.addAll(byCategory(database, "_Template_Talents", TalentReader::ranked));
    talents.addAll(
        byCategory(
            database,
            "_Template_Trait",
            (row, category) -> plain(row, category, 1, row.integer("UnlockCosts"))));
    talents.addAll(
        byCategory(
            database,
            "_Template_FocusTalent",
            (row, category) ->
                plain(
                    row,
                    category,
                    effects.find(row.text("StatusEffectId")).map(StatusEffect::maxStacks).orElse(1),
                    1)));
    return new TalentRules(
        new Catalog<>(talents),
        grants(database),
        Columns.byId(
                database,
                "_Template_Privileges",
                row -> (int) row.number("NumTalentSets", USUAL_PRESETS))
            .getOrDefault("NoPrivileges", USUAL_PRESETS),
        Columns.global(database, TalentReader::presetPrices).orElse(List.of()),
        Columns.global(database, row -> Math.max(0, row.number("VCRespecCostsPerPoint")))
            .orElse(0.0),
        new TreeMap<>(
            Columns.index(
                database,
                "_Template_DynamicLevelCosts",
                row -> row.integer("Level"),
                row -> Math.max(0, row.number("RespecVCCostMultiplier", 1)))));
  }

  private static <T> List<T> byCategory(
      Database database, String table, BiFunction<Row, Talent.Category, T> reader) {
    return database.read(
        table,
        row ->
            row.list("TalentCategory", Columns.NAMES, Talent.Category::parse).stream()
                .findFirst()
                .map(category -> reader.apply(row, category)));
  }

  private static Talent ranked(Row row, Talent.Category category) {
    String base = row.text("BaseStatusEffectId");
    String stack = row.text("StackStatusEffectId");
    return new Talent(
        row.text("Id"),
        category,
        Columns.allowedClasses(row),
        category == Talent.Category.SKILL ? "" : row.text("CategoryTemplate"),
        row.integer("UnlockLevel"),
        Math.max(1, Math.min(HIGHEST_RANK, row.integer("MaxLevel"))),
        new Talent.Costs(
            row.integer("UnlockCosts"),
            row.number("CostsPerLevel"),
            row.number("CostsPerLevelMultiplier")),
        base,
        stack.equalsIgnoreCase(base) ? "" : stack);
  }

  private static Talent plain(Row row, Talent.Category category, int maxRank, int pointsEach) {
    return new Talent(
        row.text("Id"),
        category,
        Columns.allowedClasses(row),
        row.text("CategoryTemplate"),
        row.integer("UnlockLevel"),
        Math.min(HIGHEST_RANK, maxRank),
        new Talent.Costs(pointsEach, pointsEach, 0),
        row.text("StatusEffectId"),
        "");
  }

  private static List<TalentRules.Grant> grants(Database database) {
    List<TalentRules.Grant> grants =
        new ArrayList<>(
            database.read(
                "_Template_TalentXPLevelSkill",
                row -> Optional.of(grant(row, Talent.Category.SKILL, "Level"))));
    byCategory(database, "_Template_TalentXPLevel", (row, category) -> grant(row, category, "XP"))
        .stream()
        .filter(grant -> grant.category() != Talent.Category.SKILL)
        .forEach(grants::add);
    return List.copyOf(grants);
  }

  private static TalentRules.Grant grant(Row row, Talent.Category category, String threshold) {
    return new TalentRules.Grant(
        category, (long) row.number(threshold), row.integer("TalentPointsGranted"));
  }

  private static List<Integer> presetPrices(Row row) {
    return row.list(
        "UnlockPreselectionCost",
        Columns.NAMES,
        word ->
            Tokens.number(word).stream().mapToObj(price -> Math.max(0, (int) price)).findFirst());
  }
}
