package dsotool.protocol.pc.command.talent;

import dsotool.protocol.pc.command.Command;

/** Switches to another preset. */
public record ChooseTalentPreset(int preset, int category) implements Command {}
