package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** Leaves the queues of these modes, or all of them. */
public record AbortMatchQueue(int context, boolean flag, List<Integer> modes, boolean all)
    implements Command {}
