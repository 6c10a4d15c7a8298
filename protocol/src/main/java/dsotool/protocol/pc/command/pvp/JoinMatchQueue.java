package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/**
 * Queues for a match. The modes are 0 a duel, 1 five against five, 2 capture the flag, 3 the
 * fortress, and 4 eight players each for themselves.
 */
public record JoinMatchQueue(int context, int mode, int asGroup) implements Command {}
