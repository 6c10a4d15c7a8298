package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;

/** Asks for {@link NpcInfo}. */
public record NpcRequest(int target) implements Command {}
