package dsotool.emulator.pc.world.content;

import dsotool.db.template.Monster;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The operator's own spawns, loot and rates, which override the defaults.
 *
 * @param spawnLists the creatures of a spawn area, by its list's Id
 * @param extraSpawns by map
 * @param clearedMaps maps whose own spawn points and areas are left empty
 * @param loot by creature Id, or by {@link #EVERY_CREATURE}
 * @param chests by the Id of a chest or a loot list, or by {@link #EVERY_CREATURE}
 */
public record Content(
    Map<String, List<Monster>> spawnLists,
    Map<String, List<Spawn>> extraSpawns,
    Set<String> clearedMaps,
    Map<String, LootTable> loot,
    Map<String, LootTable> chests,
    Rates rates,
    boolean privateDungeons) {
  public static final Content NONE =
      new Content(Map.of(), Map.of(), Set.of(), Map.of(), Map.of(), Rates.USUAL, true);
  public static final String EVERY_CREATURE = "default";

  public LootTable lootOf(Monster monster) {
    return loot.getOrDefault(
        monster.id(), loot.getOrDefault(EVERY_CREATURE, LootTable.of(monster)));
  }

  /** With other creatures in place of a map's own. */
  public static Content replacing(String map, List<Spawn> spawns, Map<String, LootTable> loot) {
    return new Content(
        Map.of(), Map.of(map, spawns), Set.of(map), loot, Map.of(), Rates.USUAL, true);
  }

  public LootTable lootOfChest(String id) {
    return chests.getOrDefault(id, chests.getOrDefault(EVERY_CREATURE, LootTable.CHEST));
  }
}
