package dsotool.protocol.pc.command.session;

import dsotool.protocol.pc.command.Command;

/** A display setting; it needs no answer. */
public record ShowOverheadIcons(boolean visible, int target) implements Command {}
