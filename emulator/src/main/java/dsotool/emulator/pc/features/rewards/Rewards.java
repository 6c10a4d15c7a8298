package dsotool.emulator.pc.features.rewards;

import dsotool.db.GameData;
import dsotool.db.map.Point;
import dsotool.db.template.CharClass;
import dsotool.db.template.Item;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.content.LootTable;
import dsotool.emulator.pc.world.content.Rates;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.ItemFactory;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.rule.Rules;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What a kill earns and what a chest holds. All of it goes to whoever struck last, or opened it.
 */
final class Rewards {
  /** The item that stands for coins on the ground. That drops use this Id is a guess. */
  private static final String COINS = "money_vc";

  /** The wire holds experience in 32 bits, and the client may read them as signed. */
  private static final long MAX_EXPERIENCE = Integer.MAX_VALUE;

  private record Audience(CharClass charClass, int level) {}

  private final GameData data;
  private final Map<Audience, List<Item>> gear = new ConcurrentHashMap<>();

  Rewards(GameData data) {
    this.data = data;
  }

  void onKill(WorldEvent.Killed event) {
    if (event.victim() instanceof Creature victim
        && event.killer() instanceof Player killer
        && killer.isPresent()) {
      Content content = killer.map().context().content().get();
      long earned = Math.round(victim.experience() * content.rates().experience());
      long total = Math.min(MAX_EXPERIENCE, killer.experience() + earned);
      killer.advance(
          Math.max(killer.level(), killer.playerClass().levels().reachedWith(total).number()),
          total);
      loot(killer, victim.position(), victim.level(), content.lootOf(victim.template()));
    }
  }

  void onUse(WorldEvent.PropUsed event) {
    MapInstance map = event.player().map();
    String id = event.prop().kind().loot();
    if (!id.isEmpty()) {
      loot(
          event.player(),
          event.prop().position(),
          map.scene().level(),
          map.context().content().get().lootOfChest(id));
    }
  }

  private void loot(Player owner, Point place, int level, LootTable table) {
    MapInstance map = owner.map();
    Rates rates = map.context().content().get().rates();
    for (double chance = table.itemChance() * rates.drops(); chance > 0; chance--) {
      if (map.chance(Math.min(1, chance))) {
        dropItem(owner, place, table.items().isEmpty() ? gearFor(owner) : table.items());
      }
    }
    if (rates.gold() > 0 && map.chance(table.goldChance())) {
      int copper = 1 + map.random().nextInt(Rules.COPPER_PER_LEVEL * level);
      dropCoins(owner, place, (int) Math.max(1, Math.round(copper * rates.gold())));
    }
    if (map.chance(table.andermantChance())) {
      owner.wallet().earn(0, 1 + map.random().nextInt(Rules.MAX_ANDERMANT_DROP));
    }
  }

  /** The gear that may drop for its class and level, and that it can wear at once. */
  private List<Item> gearFor(Player player) {
    return gear.computeIfAbsent(
        new Audience(player.playerClass().charClass(), player.level()),
        audience ->
            data.items().all().stream()
                .filter(
                    item ->
                        item.dropsFor(audience.charClass, audience.level)
                            && item.requiredLevel() <= audience.level
                            && GearSlots.stackLimit(item) == 1)
                .toList());
  }

  private void dropItem(Player owner, Point place, List<Item> choices) {
    MapInstance map = owner.map();
    if (!choices.isEmpty()) {
      Item template = choices.get(map.random().nextInt(choices.size()));
      Drops.drop(
          owner,
          place,
          ItemFactory.roll(
              data,
              owner.newItemId(),
              template,
              owner.level(),
              map.random(),
              map.context().calendar().instant()),
          false);
    }
  }

  /** A client cannot draw an item that its data lacks, so there the coins are simply paid. */
  private void dropCoins(Player owner, Point place, int copper) {
    if (data.items().find(COINS).isPresent()) {
      Drops.drop(
          owner,
          place,
          OwnedItem.plain(
              owner.newItemId(), COINS, copper, 1, owner.map().context().calendar().instant()),
          true);
    } else {
      owner.wallet().earn(copper, 0);
    }
  }
}
