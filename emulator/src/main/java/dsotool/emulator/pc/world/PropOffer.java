package dsotool.emulator.pc.world;

import dsotool.db.quest.Quest;
import dsotool.db.quest.Task;
import dsotool.db.quest.TaskOffer;

/** A prop that one player may use for a task. It is not {@code usable} without its item. */
public record PropOffer(Quest quest, Task task, TaskOffer offer, boolean usable) {}
