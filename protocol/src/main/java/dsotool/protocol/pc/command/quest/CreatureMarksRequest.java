package dsotool.protocol.pc.command.quest;

import dsotool.protocol.pc.command.Command;

/** Asks where the creatures of a task are. */
public record CreatureMarksRequest(String quest, int task) implements Command {}
