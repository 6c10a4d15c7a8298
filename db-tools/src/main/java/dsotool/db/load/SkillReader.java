package dsotool.db.load;

import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.Tokens;
import dsotool.db.grammar.Weighted;
import dsotool.db.schema.Numbering;
import dsotool.db.schema.Tables;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.IndexedCatalog;
import dsotool.db.template.Skill;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Reads skills and their projectiles. */
final class SkillReader {
  private static final Function<String, Optional<Skill.Type>> TYPES =
      Tokens.vocabulary(Skill.Type.values());
  private static final Function<String, Optional<Skill.Targeting>> TARGETINGS =
      Tokens.vocabulary(Skill.Targeting.values());

  private SkillReader() {}

  private record Flight(double speed, double radius, double seconds) {}

  static IndexedCatalog<Skill> read(Database database, Numbering numbering) {
    Map<String, Flight> flights =
        Columns.byId(
            database,
            "_Template_SkillBullet",
            row ->
                new Flight(
                    row.number("Velocity"), row.number("BulletRadius"), row.number("LifeTime")));
    List<Skill> skills =
        Columns.numberedRows(
            database, Tables.SKILL, numbering, (row, index) -> skill(row, index, flights));
    return new IndexedCatalog<>(skills, Skill::wireIndex);
  }

  private static Skill skill(Row row, int wireIndex, Map<String, Flight> flights) {
    return new Skill(
        row.text("Id"),
        wireIndex,
        Columns.classes(row),
        Math.max(1, row.integer("UnlockLevel")),
        row.flag("Hidden") || !row.flag("IsLive", true),
        TYPES.apply(row.text("SkillType")).orElse(Skill.Type.OTHER),
        TARGETINGS.apply(row.text("TargetingType")).orElse(Skill.Targeting.OTHER),
        new Skill.Frames(
            row.integer("HitFrame"),
            row.integer("SkillUnblockFrame"),
            row.integer("MotionUnblockFrame")),
        new Skill.Reach(row.number("AttackRange"), row.number("HitRange"), row.number("Angle")),
        row.number("CoolDown"),
        row.text("CoolDownCategory"),
        row.number("ResourceCost"),
        row.number("ResourceGain"),
        row.number("DamageModifier"),
        shares(Columns.damageTypes(row, "DamageType")),
        bullet(row, flights),
        Columns.effectList(row, "UserStatusEffects"),
        Columns.effectList(row, "VictimStatusEffects"),
        Columns.effectList(
            row,
            row.text("LocationStatusEffects").isEmpty()
                ? "LocationEffects"
                : "LocationStatusEffects"));
  }

  private static List<Weighted<DamageType>> shares(List<Weighted<DamageType>> stated) {
    List<Weighted<DamageType>> types = stated.stream().filter(type -> type.weight() > 0).toList();
    double total = types.stream().mapToDouble(Weighted::weight).sum();
    return types.isEmpty()
        ? List.of(new Weighted<>(DamageType.PHYSICAL, 1))
        : types.stream().map(type -> new Weighted<>(type.value(), type.weight() / total)).toList();
  }

  private static Optional<Skill.Bullet> bullet(Row row, Map<String, Flight> flights) {
    int count = Math.max(1, row.integer("BulletCount"));
    Function<String, Optional<Skill.Bullet>> find =
        id ->
            Optional.ofNullable(flights.get(id))
                .map(
                    flight ->
                        new Skill.Bullet(
                            id, flight.speed(), flight.radius(), flight.seconds(), count));
    return row.list("SkillBulletId", Columns.NAMES, find).stream().findFirst();
  }
}
