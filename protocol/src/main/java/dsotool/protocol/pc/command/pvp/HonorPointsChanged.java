package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/** All the honour that the character has earned, not the gain. */
public record HonorPointsChanged(int honour) implements Command {}
