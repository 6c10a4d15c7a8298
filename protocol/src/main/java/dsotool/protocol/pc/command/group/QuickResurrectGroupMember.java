package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;

/** Revives a group member without asking. The layout is a guess, taken from the 2018 build. */
public record QuickResurrectGroupMember(int target) implements Command {}
