package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;

/** Asks what an actor is, and again every three seconds until answered. */
public record ActorRequest(int target) implements Command {}
