package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Moment;

/** How the queue stands. The name mode, and that the wait is in seconds, are guesses. */
public record JoinMatchQueueInfo(int context, double seconds, int mode, int queued, Moment since)
    implements Command {}
