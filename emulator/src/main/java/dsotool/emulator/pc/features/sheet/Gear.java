package dsotool.emulator.pc.features.sheet;

import dsotool.db.GameData;
import dsotool.db.sheet.ItemValues;
import dsotool.db.sheet.Source;
import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.key.Key;
import java.util.ArrayList;
import java.util.List;

/** All that decides what a player's items add to its sheet. */
record Gear(int level, List<Inventory.Worn> worn) {
  private static final Key<Gear> KEY = new Key<>("gear");

  /** Does nothing unless the gear or the level has changed. The size of a stack does not count. */
  static void update(Player player) {
    Gear now =
        new Gear(
            player.level(),
            player.inventory().worn().stream()
                .filter(worn -> worn.slot() != GearSlots.SPARE_ESSENCE)
                .map(
                    worn ->
                        new Inventory.Worn(worn.item().with(0, 1), worn.template(), worn.slots()))
                .toList());
    if (!now.equals(player.attachments().find(KEY))) {
      player.attachments().put(KEY, now);
      player.setSheetSources(KEY, now.sources(player.map().data(), player.playerClass()));
    }
  }

  private List<Source> sources(GameData data, PlayerClass playerClass) {
    List<Source> sources = new ArrayList<>();
    for (Inventory.Worn each : worn) {
      sources.add(
          new ItemValues(
                  data.sheetRules(), each.item().copy(data), playerClass.body().healthFactor())
              .worn(each.slot() == GearSlots.RIGHT_HAND));
    }
    sources.addAll(
        data.sheetRules().setBonuses(worn.stream().map(Inventory.Worn::template).toList(), level));
    return sources;
  }
}
