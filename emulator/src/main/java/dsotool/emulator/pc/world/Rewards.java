package dsotool.emulator.pc.world;

import dsotool.db.template.Item;
import dsotool.emulator.pc.world.content.LootTable;
import dsotool.emulator.pc.world.item.ItemFactory;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.protocol.pc.value.Ticks;
import java.util.List;

/** What a kill earns: experience, levels, money and loot. */
final class Rewards {
  /** The item that stands for coins on the ground. That drops use this Id is a guess. */
  private static final String COINS = "money_vc";

  private static final double DROP_SCATTER = 1;

  /** The wire holds experience in 32 bits, and the client may read them as signed. */
  private static final long MAX_EXPERIENCE = Integer.MAX_VALUE;

  private final MapState scene;

  Rewards(MapState scene) {
    this.scene = scene;
  }

  void reward(Player killer, Creature victim) {
    long total =
        Math.min(MAX_EXPERIENCE, killer.career.experience() + Math.round(victim.experience));
    advance(
        killer,
        Math.max(killer.level(), killer.playerClass().levels().reachedWith(total).number()),
        total);
    LootTable table = scene.stage.content().lootOf(victim.template());
    if (scene.chance(table.itemChance())) {
      dropItem(killer, victim, table);
    }
    if (scene.chance(table.goldChance())) {
      dropCoins(killer, victim, 1 + scene.random.nextInt(Rules.COPPER_PER_LEVEL * victim.level()));
    }
    if (scene.chance(table.andermantChance())) {
      pay(killer, 0, 1 + scene.random.nextInt(Rules.MAX_ANDERMANT_DROP));
    }
  }

  /** A new level also fills health and resource. */
  void advance(Player player, int level, long experience) {
    boolean newLevel = level != player.level();
    player.career = player.career.at(level, experience);
    player.owner.experienceChanged(newLevel);
    if (newLevel) {
      restat(player);
      if (player.isAlive()) {
        player.restore();
        player.owner.vitalsChanged();
      }
    }
  }

  /** Works the numbers out again after a change of level or gear. */
  void restat(Player player) {
    player.baseStats =
        scene.stage.forge().statsOf(player.playerClass(), player.level(), player.inventory);
    player.refreshStats();
    player.tellWatchers(ActorListener::changedLook);
  }

  void pay(Player player, long gold, int andermant) {
    player.career = player.career.plusMoney(gold, andermant);
    player.owner.moneyChanged();
  }

  private void dropItem(Player killer, Creature victim, LootTable table) {
    ItemFactory forge = scene.stage.forge();
    List<Item> choices =
        table.items().isEmpty()
            ? forge.gearFor(killer.playerClass().charClass(), killer.level())
            : table.items();
    if (!choices.isEmpty()) {
      Item template = choices.get(scene.random.nextInt(choices.size()));
      drop(
          killer,
          victim,
          forge.roll(
              killer.newItemId(),
              template,
              killer.level(),
              scene.random,
              scene.stage.calendar().instant()),
          false);
    }
  }

  /** A client cannot draw an item that its data lacks, so there the coins are simply paid. */
  private void dropCoins(Player killer, Creature victim, int copper) {
    if (scene.data().items().find(COINS).isPresent()) {
      drop(
          killer,
          victim,
          OwnedItem.plain(killer.newItemId(), COINS, copper, 1, scene.stage.calendar().instant()),
          true);
    } else {
      pay(killer, copper, 0);
    }
  }

  private void drop(Player owner, Creature victim, OwnedItem item, boolean isCoins) {
    Drop drop =
        new Drop(
            item,
            Ground.ahead(victim.position, scene.random.nextDouble(2 * Math.PI), DROP_SCATTER),
            isCoins);
    owner.drops.put(item.id(), drop);
    owner.owner.dropped(drop);
    // By id, so that a player who has left is not kept in memory for the drop's sake.
    int ownerId = owner.id;
    scene.at(
        scene.tick() + Ticks.ofSeconds(Rules.DROP_SECONDS),
        () -> {
          if (scene.find(ownerId) instanceof Player player
              && player.drops.remove(item.id(), drop)) {
            player.owner.dropGone(drop, false);
          }
        });
  }
}
