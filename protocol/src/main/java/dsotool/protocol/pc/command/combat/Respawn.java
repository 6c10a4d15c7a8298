package dsotool.protocol.pc.command.combat;

import dsotool.protocol.pc.command.Command;

/** The dead player's choice; neither bit means in town. */
public record Respawn(boolean atEntry, boolean onSpot) implements Command {}
