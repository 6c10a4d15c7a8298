package dsotool.emulator.pc.features.quests;

import dsotool.db.map.Point;
import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestEvent;
import dsotool.db.quest.Task;
import dsotool.db.quest.TaskOffer;
import dsotool.db.template.Recipe;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Drop;
import dsotool.emulator.pc.world.Player;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Brings what happens to a player to its running quests. It never looks at any other quest. */
final class Happenings {
  /** How often a drop's collecting may lead to another drop. */
  private static final int MAX_DEPTH = 4;

  /** Of one stack, or of one crafting, no more units count. */
  private static final int MAX_UNITS = 1000;

  private final Player player;
  private final QuestLog log;

  Happenings(Player player) {
    this.player = player;
    log = new QuestLog(player);
  }

  /** {@code counts} picks the tasks that hear of it. */
  void killed(Creature victim, Predicate<Task> counts) {
    String kind = victim.template().id();
    for (QuestLog.Entry entry : log.running()) {
      happen(
          entry.quest(),
          QuestEvent.Type.KILL,
          kind::equalsIgnoreCase,
          counts,
          victim.position(),
          0);
      entry.openTasks().stream()
          .flatMap(entry.progress()::offersOf)
          .filter(offer -> offer.kind() == TaskOffer.Kind.CLEAR_REGION && offer.concerns(kind))
          .filter(
              offer ->
                  player
                      .map()
                      .creatures()
                      .noneMatch(other -> other.isAlive() && offer.concerns(other.template().id())))
          .forEach(
              offer ->
                  happen(
                      entry.quest(),
                      QuestEvent.Type.REGION_CLEARED,
                      offer.key()::equals,
                      counts,
                      null,
                      0));
    }
  }

  /** A quest's drop counts for that quest alone. Other loot counts where the quest drops none. */
  void pickedUp(Drop drop) {
    String item = drop.item().template().toLowerCase(Locale.ROOT);
    for (QuestLog.Entry entry : log.running()) {
      Quest quest = entry.quest();
      if (drop.quest().isEmpty()
          ? collects(quest, item) && quest.drops().noneMatch(own -> own.item().equals(item))
          : drop.quest().equals(quest.key())) {
        collected(quest, item, drop.item().amount(), 0);
      }
    }
  }

  void collected(Quest quest, String item, int amount, int depth) {
    for (int unit = 0; unit < Math.min(MAX_UNITS, amount) && depth < MAX_DEPTH; unit++) {
      happen(quest, QuestEvent.Type.COLLECT, item::equals, task -> true, null, depth + 1);
    }
  }

  void crafted(Recipe recipe, int times) {
    for (int time = 0; time < Math.min(MAX_UNITS, times); time++) {
      happen(QuestEvent.Type.CRAFTING, recipe::isCalled);
    }
  }

  void happen(QuestEvent.Type type, Predicate<String> concerns) {
    log.running().forEach(entry -> happen(entry.quest(), type, concerns, task -> true, null, 0));
  }

  void happen(Quest quest, QuestEvent.Type type, TaskOffer offer) {
    happen(quest, type, offer.key()::equals, task -> true, null, 0);
  }

  /** {@code corpse} is where drops fall. Without one, the player gets them at once. */
  private void happen(
      Quest quest,
      QuestEvent.Type type,
      Predicate<String> concerns,
      Predicate<Task> counts,
      @Nullable Point corpse,
      int depth) {
    QuestLog.Entry entry = log.find(quest).orElse(null);
    if (entry == null) {
      return;
    }
    Progress.Step step = entry.progress().after(quest, type, concerns, counts);
    if (!step.progress().equals(entry.progress())) {
      new QuestService(player).advance(entry, step.progress());
    }
    for (QuestEvent event : step.fired()) {
      event.spawns().forEach(spawn -> Targets.on(player.map()).summon(spawn, player));
      event.drops().forEach(drop -> new QuestItems(player, quest).give(drop, corpse, depth));
    }
  }

  private static boolean collects(Quest quest, String item) {
    return quest
        .events()
        .anyMatch(event -> event.type() == QuestEvent.Type.COLLECT && event.value().equals(item));
  }
}
