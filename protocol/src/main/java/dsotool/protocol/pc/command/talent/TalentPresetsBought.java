package dsotool.protocol.pc.command.talent;

import dsotool.protocol.pc.command.Command;

/** How many further skill presets the character has paid for. */
public record TalentPresetsBought(int bought) implements Command {}
