package dsotool.db.load;

import dsotool.db.schema.Numbering;
import dsotool.db.schema.Tables;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.Catalog;
import dsotool.db.template.CharClass;
import dsotool.db.template.IndexedCatalog;
import dsotool.db.template.Item;
import dsotool.db.template.Levels;
import dsotool.db.template.Levels.Level;
import dsotool.db.template.PlayerClass;
import dsotool.db.template.PlayerClass.Body;
import dsotool.db.template.PlayerClass.Remote;
import dsotool.db.template.RespawnCosts;
import dsotool.db.template.Skill;
import dsotool.db.template.Stack;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gathers each class from the five tables that describe it. */
final class PlayerReader {
  /** The client's own start equipment fills only the hands. Another emulator adds these. */
  private static final List<String> PLAIN_ARMOUR =
      List.of("helmet", "shoulders", "torso", "gloves", "boots", "backitem_defense");

  private final Catalog<Item> items;
  private final Map<String, Body> bodies;
  private final Map<String, Remote> remotes;
  private final Map<String, List<Stack>> startItems;
  private final Map<CharClass, NavigableMap<Integer, Level>> levels =
      new EnumMap<>(CharClass.class);
  private final IndexedCatalog<Skill> skills;

  PlayerReader(
      Database database,
      Function<String, Numbering> numberings,
      IndexedCatalog<Skill> skills,
      Catalog<Item> items) {
    Numbering players = numberings.apply(Tables.PLAYER);
    Numbering remotePlayers = numberings.apply(Tables.REMOTE_PLAYER);
    this.skills = skills;
    this.items = items;
    bodies = Columns.byId(database, Tables.PLAYER, row -> body(row, players));
    remotes =
        Columns.byId(
            database,
            Tables.REMOTE_PLAYER,
            row -> new Remote(templateRow(row, remotePlayers), row.text("AnimSet")));
    // CharGenItems only dresses the creation screen. The form Id:amount is a guess.
    startItems =
        Columns.byId(
            database, "_Template_StartEquipment", row -> Columns.stacks(row, "Items", items));
    database.table(Tables.LEVELS).ifPresent(table -> table.forEach(this::addLevel));
  }

  static RespawnCosts respawnCosts(Database database) {
    return Columns.global(
            database,
            row -> new RespawnCosts(row.integer("RespawnCost"), row.integer("InstantRespawnCost")))
        .orElse(new RespawnCosts(0, 0));
  }

  Map<CharClass, PlayerClass> read() {
    Map<CharClass, PlayerClass> classes = new EnumMap<>(CharClass.class);
    levels.forEach(
        (charClass, rows) ->
            classes.put(charClass, playerClass(charClass, new Levels(List.copyOf(rows.values())))));
    return Collections.unmodifiableMap(classes);
  }

  private PlayerClass playerClass(CharClass charClass, Levels ladder) {
    return new PlayerClass(
        charClass,
        bodies.getOrDefault("human_male_" + charClass.id(), Body.UNSTATED),
        remotes.getOrDefault("remote_human_male_" + charClass.id(), Remote.UNSTATED),
        ladder,
        skills.all().stream()
            .filter(skill -> skill.classes().contains(charClass))
            .sorted(Comparator.comparingInt(Skill::unlockLevel))
            .toList(),
        startItems(charClass));
  }

  private List<Stack> startItems(CharClass charClass) {
    Stream<Stack> armour =
        PLAIN_ARMOUR.stream()
            .flatMap(part -> items.find(charClass.id() + "_base_" + part + "_crafted").stream())
            .map(item -> new Stack(item, 1));
    List<Stack> own = startItems.getOrDefault(charClass.id() + "_default_equipment", List.of());
    return Stream.concat(armour, own.stream()).toList();
  }

  private void addLevel(Row row) {
    Level level =
        new Level(
            row.integer("Level"),
            (long) row.number("LevelXP"),
            row.number("BaseHP"),
            row.number("BaseDamage"),
            row.number("BaseMana"));
    if (level.number() >= 1) {
      for (CharClass charClass : Columns.classes(row)) {
        levels
            .computeIfAbsent(charClass, unused -> new TreeMap<>())
            .putIfAbsent(level.number(), level);
      }
    }
  }

  private static Body body(Row row, Numbering numbering) {
    return new Body(
        templateRow(row, numbering),
        row.number("RunSpeed"),
        row.number("SkillSpeedMin", Body.UNSTATED.slowestAttack()),
        row.number("Armor"),
        Columns.resistances(row),
        row.number("ClassHitpointsFactor", 1),
        new PlayerClass.Regeneration(
            0, row.number("HitPointsRegeneration"), period(row, "HitPointsRegFrequency")),
        resourceRegeneration(row),
        row.number("SkillResourceRegDelay"));
  }

  /** In a table that gives no period, the one number is an amount for each second. */
  private static PlayerClass.Regeneration resourceRegeneration(Row row) {
    double stated = row.number("SkillResourceRegeneration");
    return row.has("SkillResourceRegFrequency")
        ? new PlayerClass.Regeneration(
            stated,
            row.number("AbsoluteSkillResourceRegeneration"),
            period(row, "SkillResourceRegFrequency"))
        : new PlayerClass.Regeneration(0, stated, 1);
  }

  private static double period(Row row, String column) {
    return row.number(column) > 0 ? row.number(column) : 1;
  }

  private static int templateRow(Row row, Numbering numbering) {
    return (int) numbering.indexOf(row.rowid()).orElse(0);
  }
}
