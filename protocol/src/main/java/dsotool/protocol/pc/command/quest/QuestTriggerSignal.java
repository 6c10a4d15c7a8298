package dsotool.protocol.pc.command.quest;

import dsotool.protocol.pc.command.Command;

/** The player has walked into a trigger's area. No recording of the live service has one. */
public record QuestTriggerSignal(String trigger) implements Command {}
