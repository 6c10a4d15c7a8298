package dsotool.protocol.pc.command.scene;

import dsotool.protocol.pc.command.Command;

/** Asks for all of the map's props. */
public record PropRequest() implements Command {}
