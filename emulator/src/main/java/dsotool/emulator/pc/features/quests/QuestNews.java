package dsotool.emulator.pc.features.quests;

import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestBook;
import dsotool.db.quest.Task;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.item.OwnedItem;

/** What a player's client is to hear of its quests. */
interface QuestNews {
  enum State {
    ACCEPTED,
    FINISHED,
    CLOSED,
    CANCELLED,
    FAILED
  }

  record StateChanged(Player player, Quest quest, State state) implements WorldEvent.OfPlayer {}

  record TaskMoved(Player player, Quest quest, Task task, Progress progress)
      implements WorldEvent.OfPlayer {}

  record ChaptersChanged(Player player) implements WorldEvent.OfPlayer {}

  record ChapterBegun(Player player, QuestBook.Chapter chapter) implements WorldEvent.OfPlayer {}

  record PropUsed(Player player) implements WorldEvent.OfPlayer {}

  record ItemReceived(Player player, OwnedItem item) implements WorldEvent.OfPlayer {}
}
