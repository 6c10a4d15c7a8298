package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** Invites as many as ten players by name. */
public record GroupMultipleInvite(String sender, List<String> targets, int context)
    implements Command {}
