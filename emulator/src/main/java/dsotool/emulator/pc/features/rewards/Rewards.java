package dsotool.emulator.pc.features.rewards;

import dsotool.db.GameData;
import dsotool.db.grammar.Stat;
import dsotool.db.map.Point;
import dsotool.db.template.Item;
import dsotool.db.template.Monster;
import dsotool.db.template.Price;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Drop;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.content.LootTable;
import dsotool.emulator.pc.world.content.Rates;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.rule.Rules;
import java.time.Instant;
import java.util.List;

/**
 * What a kill earns and what a chest holds. Each living member of the killer's group gets the whole
 * experience, and loot of its own. That is a guess.
 */
final class Rewards {
  /** The item that stands for coins on the ground. That drops use this Id is a guess. */
  private static final String COINS = "money_vc";

  private final GameData data;
  private final LootPool pool;

  /** Where something falls from. {@code coins} multiplies the amount of those. */
  private record Giver(Point place, int level, LootTable table, boolean boss, double coins) {}

  Rewards(GameData data) {
    this.data = data;
    pool = new LootPool(data);
  }

  /** What has been summoned is worth nothing, since there is no end of it. */
  void onKill(WorldEvent.Killed event) {
    if (event.victim() instanceof Creature victim && victim.summoner() == null) {
      event.credited().forEach(player -> reward(player, victim));
    }
  }

  private void reward(Player player, Creature victim) {
    Content content = player.map().context().content().get();
    player.gainExperience(
        Math.round(
            victim.experience()
                * content.rates().experience()
                * player.stat(Stat.EXPERIENCE_GAIN)));
    Monster kind = victim.template();
    loot(
        player,
        new Giver(
            victim.position(),
            victim.level(),
            content.lootOf(kind),
            kind.isBoss(),
            kind.loot().coins()));
  }

  void onUse(WorldEvent.PropUsed event) {
    MapInstance map = event.player().map();
    String id = event.prop().kind().loot();
    if (!id.isEmpty()) {
      LootTable table = map.context().content().get().lootOfChest(id);
      loot(
          event.player(), new Giver(event.prop().position(), map.scene().level(), table, false, 1));
    }
  }

  private void loot(Player owner, Giver giver) {
    MapInstance map = owner.map();
    Rates rates = map.context().content().get().rates();
    for (double chance = giver.table.itemChance() * rates.drops(); chance > 0; chance--) {
      if (map.chance(Math.min(1, chance))) {
        dropItems(owner, giver);
      }
    }
    if (rates.gold() > 0 && map.chance(giver.table.goldChance())) {
      // That DropAmount is about coins is a guess.
      double factor =
          rates.gold() * giver.coins * map.difficulty().coins() * owner.stat(Stat.DROP_AMOUNT);
      dropCoins(owner, giver.place, amount(map, Rules.COPPER_PER_LEVEL * giver.level, factor));
    }
    if (map.chance(giver.table.andermantChance())) {
      owner
          .wallet()
          .earn(
              Price.ofAndermant(
                  amount(map, Rules.MAX_ANDERMANT_DROP, map.difficulty().andermant())));
    }
  }

  private static int amount(MapInstance map, int most, double factor) {
    return (int)
        Math.max(
            1, Math.min(Integer.MAX_VALUE, Math.round((1 + map.random().nextInt(most)) * factor)));
  }

  private void dropItems(Player owner, Giver giver) {
    if (!giver.table.items().isEmpty()) {
      dropOneOf(owner, giver, giver.table.items());
      return;
    }
    LootPool.Choices choices = pool.choicesFor(owner);
    boolean treasure =
        giver.boss
            && !choices.treasures().isEmpty()
            && owner.map().chance(Rules.BOSS_TREASURE_CHANCE);
    dropOneOf(owner, giver, treasure ? choices.treasures() : choices.gear());
    if (owner.map().chance(Rules.SUPPLY_SHARE)) {
      dropOneOf(owner, giver, choices.supplies());
    }
  }

  private static void dropOneOf(Player owner, Giver giver, List<Item> choices) {
    MapInstance map = owner.map();
    if (!choices.isEmpty()) {
      Item template = choices.get(map.random().nextInt(choices.size()));
      OwnedItem item = owner.itemFactory().found(template, giver.level, map.difficulty());
      owner
          .drops()
          .add(
              new Drop(
                  item,
                  giver.place,
                  template.actsOnPickup() ? Drop.Kind.USED_UP : Drop.Kind.GOES_TO_BAG,
                  ""));
    }
  }

  /** A client cannot draw an item that its data lacks, so there the coins are simply paid. */
  private void dropCoins(Player owner, Point place, int copper) {
    if (data.items().find(COINS).isPresent()) {
      Instant now = owner.map().context().calendar().instant();
      owner
          .drops()
          .add(
              new Drop(
                  OwnedItem.plain(owner.newItemId(), COINS, copper, 1, now),
                  place,
                  Drop.Kind.COINS,
                  ""));
    } else {
      owner.wallet().earn(Price.ofGold(copper));
    }
  }
}
