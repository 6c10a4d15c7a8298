package dsotool.protocol.pc.command.quest;

import dsotool.protocol.pc.command.Command;

/** Announces a chapter when its first quest is accepted. */
public record ChapterUnlocked(String chapter) implements Command {}
