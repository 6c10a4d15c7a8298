package dsotool.emulator.pc.features.quests;

import dsotool.db.quest.Quest;
import dsotool.db.template.Levels;
import dsotool.db.template.Price;
import dsotool.db.template.Rarity;
import dsotool.emulator.pc.world.EffectSpec;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.item.Room;
import dsotool.emulator.pc.world.item.Storage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A quest's reward for one player. */
record Payout(Player player, Quest quest) {
  /** Pays all of it onto this inventory, or nothing if the items find no room. */
  boolean pay(Inventory base) {
    List<OwnedItem> items = rewards(Quest.Reward.Kind.LOOT).flatMap(this::itemsOf).toList();
    Optional<Inventory> filled = base.addAll(items);
    if (filled.isEmpty()) {
      return false;
    }
    MapInstance map = player.map();
    Levels levels = player.playerClass().levels();
    long span = levels.nextStart(player.level()) - levels.at(player.level()).experience();
    player.gainExperience(
        (long) sum(Quest.Reward.Kind.XP)
            + Math.round(span * sum(Quest.Reward.Kind.DYNAMIC_XP) / 100));
    player
        .wallet()
        .earn(
            Price.ofGold((long) sum(Quest.Reward.Kind.VC))
                .plus(Price.ofAndermant((long) sum(Quest.Reward.Kind.RC))));
    if (!filled.get().equals(player.inventory())) {
      player.changeInventory(
          inventory -> filled,
          () -> items.forEach(item -> map.publish(new QuestNews.ItemReceived(player, item))));
    }
    rewards(Quest.Reward.Kind.STATUS_EFFECT)
        .flatMap(reward -> map.data().effects().find(reward.value()).stream())
        .forEach(
            effect ->
                map.effects()
                    .apply(
                        EffectSpec.of(effect, EffectSpec.NO_PARAMETERS, effect.seconds()),
                        player,
                        player));
    return true;
  }

  /** That an item otherwise has the quest's level is a guess. */
  private Stream<OwnedItem> itemsOf(Quest.Reward reward) {
    return player.map().data().items().find(reward.value()).stream()
        .flatMap(
            template ->
                player
                    .itemFactory()
                    .stacks(
                        template,
                        Math.min(
                            reward.amount(),
                            GearSlots.stackLimit(template) * Room.SMALLEST.cells(Storage.BAG)),
                        reward.atPlayerLevel() ? player.level() : quest.level(),
                        Rarity.parse(reward.rarity()).orElse(template.defaultRarity()),
                        0)
                    .stream());
  }

  private double sum(Quest.Reward.Kind kind) {
    return rewards(kind).mapToDouble(Quest.Reward::number).sum();
  }

  private Stream<Quest.Reward> rewards(Quest.Reward.Kind kind) {
    return quest.rewards().stream()
        .filter(
            reward ->
                reward.kind() == kind
                    && reward.classes().contains(player.playerClass().charClass()));
  }
}
