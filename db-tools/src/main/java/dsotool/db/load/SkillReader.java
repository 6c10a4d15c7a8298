package dsotool.db.load;

import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.Tokens;
import dsotool.db.grammar.Weighted;
import dsotool.db.schema.Numbering;
import dsotool.db.schema.Tables;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.IndexedCatalog;
import dsotool.db.template.LevelRange;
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
            row.integer("MotionUnblockFrame"),
            row.flag("ScaleSkillTiming")),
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
                : "LocationStatusEffects"),
        row.flag("Summons"),
        creatureUse(row));
  }

  private static List<Weighted<DamageType>> shares(List<Weighted<DamageType>> stated) {
    List<Weighted<DamageType>> types = stated.stream().filter(type -> type.weight() > 0).toList();
    double total = types.stream().mapToDouble(Weighted::weight).sum();
    return types.isEmpty()
        ? List.of(new Weighted<>(DamageType.PHYSICAL, 1))
        : types.stream().map(type -> new Weighted<>(type.value(), type.weight() / total)).toList();
  }

  /** The client compares the Id with its own row's, so it counts even without a bullet's row. */
  private static Optional<Skill.Bullet> bullet(Row row, Map<String, Flight> flights) {
    String id = row.text("SkillBulletId");
    if (id.isEmpty()) {
      return Optional.empty();
    }
    Flight flight =
        row
            .list("SkillBulletId", Columns.NAMES, name -> Optional.ofNullable(flights.get(name)))
            .stream()
            .findFirst()
            .orElse(new Flight(0, 0, 0));
    return Optional.of(
        new Skill.Bullet(
            id,
            flight.speed(),
            flight.radius(),
            flight.seconds(),
            Math.max(1, row.integer("BulletCount"))));
  }

  /** That a greatest difficulty of 0 means no limit is a guess. */
  private static Skill.CreatureUse creatureUse(Row row) {
    int greatest = row.integer("MaxDifficulty");
    String sequence = row.text("ExecuteSequenceMapping");
    double[] waits =
        row.words("InitialCoolDown", "|").stream()
            .flatMapToDouble(word -> Tokens.number(word).stream())
            .sorted()
            .toArray();
    return new Skill.CreatureUse(
        new LevelRange(
            row.integer("MinDifficulty"), greatest > 0 ? greatest : LevelRange.UNLIMITED),
        !sequence.isEmpty() && !sequence.equalsIgnoreCase("empty_sequence"),
        waits.length == 0 ? 0 : waits[0],
        waits.length == 0 ? 0 : waits[waits.length - 1]);
  }
}
