package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** Asks who could be invited: the players nearby, or else the friends. */
public record GroupCandidatesRequest(int context, boolean nearby, List<Integer> excluded)
    implements Command {}
