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

  private static final int FRAMES_PER_SECOND = 25;
  private static final Flight NO_FLIGHT = new Flight(0, 0, 0, new Skill.Spread(1, 0, 1, 0, 0));

  private SkillReader() {}

  private record Flight(double speed, double radius, double seconds, Skill.Spread spread) {}

  static IndexedCatalog<Skill> read(Database database, Numbering numbering) {
    Map<String, Flight> flights =
        Columns.byId(
            database,
            "_Template_SkillBullet",
            row ->
                new Flight(
                    row.number("Velocity"),
                    row.number("BulletRadius"),
                    row.number("LifeTime"),
                    spread(row, NO_FLIGHT.spread)));
    Map<String, Skill.Trap> traps = Columns.byId(database, "_Template_Trap", SkillReader::trap);
    List<Skill> skills =
        Columns.numberedRows(
            database, Tables.SKILL, numbering, (row, index) -> skill(row, index, flights, traps));
    return new IndexedCatalog<>(skills, Skill::wireIndex);
  }

  private static Skill skill(
      Row row, int wireIndex, Map<String, Flight> flights, Map<String, Skill.Trap> traps) {
    Flight flight = named(row, "SkillBulletId", flights).orElse(NO_FLIGHT);
    String type = row.text("SkillType");
    return new Skill(
        row.text("Id"),
        wireIndex,
        Columns.classes(row),
        Math.max(1, row.integer("UnlockLevel")),
        row.flag("Hidden") || !row.flag("IsLive", true),
        TYPES
            .apply(type)
            .orElse(type.startsWith("Sustained") ? Skill.Type.SUSTAINED : Skill.Type.OTHER),
        type,
        row.words("Groups", Columns.NAMES),
        TARGETINGS.apply(row.text("TargetingType")).orElse(Skill.Targeting.OTHER),
        frames(row),
        new Skill.Reach(
            row.number("AttackRange"),
            row.number("HitRange"),
            row.number("Angle"),
            row.number("PlayerWidth"),
            row.number("EndWidth")),
        row.number("CoolDown"),
        row.text("CoolDownCategory"),
        row.number("ResourceCost"),
        row.number("ResourceGain"),
        row.integer("AmmoCost"),
        row.number("DamageModifier"),
        shares(Columns.damageTypes(row, "DamageType")),
        bullet(row.text("SkillBulletId"), flight),
        spread(row, flight.spread),
        Columns.effectList(row, "UserStatusEffects"),
        Columns.effectList(row, "VictimStatusEffects"),
        Columns.effectList(
            row,
            row.text("LocationStatusEffects").isEmpty()
                ? "LocationEffects"
                : "LocationStatusEffects"),
        row.flag("Summons") ? Optional.of(Columns.summoning(row)) : Optional.empty(),
        named(row, "TrapOnHit", traps),
        creatureUse(row));
  }

  private static <T> Optional<T> named(Row row, String column, Map<String, T> rows) {
    return row.list(column, Columns.NAMES, name -> Optional.ofNullable(rows.get(name))).stream()
        .findFirst();
  }

  /** In a table that gives no delay, a projectile leaves at the hit frame. */
  private static Skill.Frames frames(Row row) {
    int hit = row.integer("HitFrame");
    int loopStart = row.integer("LoopStartFrame");
    return new Skill.Frames(
        hit,
        loopStart,
        row.has("BulletEmitDelay")
            ? Math.max(
                loopStart, (int) Math.round(row.number("BulletEmitDelay") * FRAMES_PER_SECOND))
            : hit,
        row.integer("SkillUnblockFrame"),
        row.integer("MotionUnblockFrame"),
        row.flag("ScaleSkillTiming"));
  }

  /** Which of the two tables has these columns is unknown, so the greater value counts. */
  private static Skill.Spread spread(Row row, Skill.Spread least) {
    return new Skill.Spread(
        Math.max(least.count(), row.integer("BulletCount")),
        Math.max(least.impactRadius(), row.number("ImpactRadius")),
        Math.max(least.impacts(), row.integer("ImpactCount")),
        Math.max(least.chains(), row.integer("ReproductionCount")),
        Math.max(least.searchRadius(), row.number("TargetSearchRadius")));
  }

  private static Skill.Trap trap(Row row) {
    return new Skill.Trap(
        row.text("Id"),
        row.number("LifeTime"),
        row.number("TripRadius"),
        Columns.effectList(row, "StatusEffectId"),
        Columns.effectList(row, "TripperStatusEffect"));
  }

  private static List<Weighted<DamageType>> shares(List<Weighted<DamageType>> stated) {
    List<Weighted<DamageType>> types = stated.stream().filter(type -> type.weight() > 0).toList();
    double total = types.stream().mapToDouble(Weighted::weight).sum();
    return types.isEmpty()
        ? List.of(new Weighted<>(DamageType.PHYSICAL, 1))
        : types.stream().map(type -> new Weighted<>(type.value(), type.weight() / total)).toList();
  }

  /** The client compares the Id with its own row's, so it counts even without a bullet's row. */
  private static Optional<Skill.Bullet> bullet(String id, Flight flight) {
    return id.isEmpty()
        ? Optional.empty()
        : Optional.of(new Skill.Bullet(id, flight.speed(), flight.radius(), flight.seconds()));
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
