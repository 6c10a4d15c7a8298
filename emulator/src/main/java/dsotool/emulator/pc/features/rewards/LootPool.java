package dsotool.emulator.pc.features.rewards;

import dsotool.db.GameData;
import dsotool.db.template.CharClass;
import dsotool.db.template.Item;
import dsotool.emulator.pc.world.Player;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The templates that may drop, since the client ships no loot lists. All maps share it. */
final class LootPool {
  /** What falls for one class at one level. */
  record Choices(List<Item> gear, List<Item> treasures, List<Item> supplies) {}

  private record Audience(CharClass charClass, int level) {}

  private final GameData data;
  private final Map<Audience, Choices> known = new ConcurrentHashMap<>();

  LootPool(GameData data) {
    this.data = data;
  }

  /** Only what the player can use at once. */
  Choices choicesFor(Player player) {
    return known.computeIfAbsent(
        new Audience(player.playerClass().charClass(), player.level()), unused -> find(player));
  }

  private Choices find(Player player) {
    List<Item> fitting =
        data.items().all().stream()
            .filter(item -> player.canWear(item) && item.finding().dropsAt(player.level()))
            .toList();
    return new Choices(
        fitting.stream().filter(item -> item.isGear() && item.finding().ordinary()).toList(),
        fitting.stream()
            .filter(
                item ->
                    item.isGear()
                        && item.defaultRarity().isAboveEpic()
                        && item.finding().levels().max() > 0)
            .toList(),
        fitting.stream().filter(Item::isSupply).toList());
  }
}
