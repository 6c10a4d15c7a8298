package dsotool.protocol.pc.command.scene;

import dsotool.protocol.pc.command.Command;

/** The player clicked a prop. */
public record PropInteraction(int prop, String operation) implements Command {}
