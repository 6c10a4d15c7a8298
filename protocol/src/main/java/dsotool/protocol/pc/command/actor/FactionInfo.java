package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Faction;

/** Changes an actor's side. */
public record FactionInfo(Faction faction) implements Command {}
