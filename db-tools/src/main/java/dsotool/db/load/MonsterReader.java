package dsotool.db.load;

import dsotool.db.grammar.Tokens;
import dsotool.db.schema.Tables;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.BodyShape;
import dsotool.db.template.Catalog;
import dsotool.db.template.IndexedCatalog;
import dsotool.db.template.Monster;
import dsotool.db.template.MonsterStats;
import dsotool.db.template.Skill;
import java.util.Locale;

/** Reads creatures. */
final class MonsterReader {
  private MonsterReader() {}

  static Catalog<Monster> read(Database database, IndexedCatalog<Skill> skills) {
    return new Catalog<>(
        Columns.rows(database, Tables.MONSTER, (id, row) -> monster(id, row, skills)));
  }

  private static Monster monster(String id, Row row, IndexedCatalog<Skill> skills) {
    String behaviour = row.text("BehaviorType").toLowerCase(Locale.ROOT);
    // A turret has a speed in its row. That its Id says what it is, is a guess.
    boolean stands =
        behaviour.endsWith("staticstrategy") || id.toLowerCase(Locale.ROOT).contains("turret");
    return new Monster(
        id,
        row.text("Rank"),
        Math.max(1, row.integer("CharLevel")),
        new MonsterStats(
            row.number("HitPoints"),
            row.number("Shield"),
            row.number("MinDamage"),
            row.number("MaxDamage"),
            row.number("Armor"),
            Columns.resistances(row),
            row.number("XPForKill")),
        new Monster.Movement(
            stands ? 0 : row.number("RunSpeed"),
            row.number("AggroRange"),
            row.number("EscapeRange"),
            !behaviour.endsWith("noturnstaticstrategy")),
        BodyShape.parse(row.text("ActorShapeId")),
        row.number("AttackInterval"),
        row.list("Skills", Columns.NAMES, skill -> skills.find(Tokens.before(skill, ':'))),
        Columns.effectList(row, "PermanentStatusEffect"),
        Columns.summoning(row),
        new Monster.Loot(
            row.optionalNumber("DropChance"),
            row.optionalNumber("PrivilegedLootDropChance"),
            Math.max(1, row.number("LootStackSize"))),
        row.flag("Obsolete"));
  }
}
