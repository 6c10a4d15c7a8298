package dsotool.protocol.pc.command.quest;

import dsotool.protocol.pc.command.Command;

/** Asks where the areas of a task are. */
public record TriggerMarksRequest(String quest, int task) implements Command {}
