package dsotool.emulator.testing.pc;

import dsotool.db.grammar.DamageType;
import dsotool.db.map.Point;
import dsotool.db.template.BodyShape;
import dsotool.db.template.Monster;
import dsotool.db.template.MonsterStats;
import dsotool.db.template.Summoning;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.content.LootTable;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.rule.Tuning;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A hollow with only the creatures that a test places, counted in units from the entry. */
public final class TestMap {
  private final List<Spawn> spawns = new ArrayList<>();
  private Map<String, LootTable> loot = Map.of();
  private Integer creatureHealth;
  private Integer playerDamage;
  private Integer creatureDamage;
  private double patrol;

  public static Point at(double dx, double dz) {
    return new Point(PcTestServer.ENTRY.x() + (float) dx, 0, PcTestServer.ENTRY.z() + (float) dz);
  }

  public TestMap with(String monster, double dx, double dz) {
    spawns.add(
        new Spawn(
            PcTestServer.SAMPLE.monsters().find(monster).orElseThrow(), 1, at(dx, dz), 0, 20));
    return this;
  }

  /** A creature that neither moves nor fights, and has health to spare. */
  public TestMap withDummy(double dx, double dz) {
    Monster base = PcTestServer.SAMPLE.monsters().find("s01_mossling").orElseThrow();
    MonsterStats stats = new MonsterStats(10_000, 0, 0, 0, 100, Map.of(DamageType.ICE, 300.0), 0);
    spawns.add(
        new Spawn(
            new Monster(
                base.id(),
                base.rank(),
                1,
                stats,
                new Monster.Movement(0, 0, 99, true),
                BodyShape.SMALL,
                1,
                List.of(),
                List.of(),
                Summoning.UNSTATED,
                Monster.Loot.UNSTATED,
                false),
            1,
            at(dx, dz),
            0,
            20));
    return this;
  }

  public TestMap dropping(double item, double gold) {
    loot = Map.of(Content.EVERY_CREATURE, new LootTable(item, List.of(), gold, 0));
    return this;
  }

  public TestMap creatureHealth(int health) {
    creatureHealth = health;
    return this;
  }

  public TestMap playerDamage(int damage) {
    playerDamage = damage;
    return this;
  }

  public TestMap creatureDamage(int damage) {
    creatureDamage = damage;
    return this;
  }

  public TestMap patrol(double radius) {
    patrol = radius;
    return this;
  }

  public PcTestServer open(Path data) {
    return new PcTestServer(
        data,
        PcTestServer.world(
            Content.replacing(PcTestServer.HOLLOW, spawns, loot),
            new Tuning(null, null, patrol, creatureHealth, playerDamage, creatureDamage)));
  }
}
