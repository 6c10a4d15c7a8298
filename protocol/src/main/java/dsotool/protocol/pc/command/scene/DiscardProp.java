package dsotool.protocol.pc.command.scene;

import dsotool.protocol.pc.command.Command;

/** Takes a prop away. The client rejects one that it does not know. */
public record DiscardProp(int prop) implements Command {}
