package dsotool.protocol.pc.command;

import dsotool.protocol.pc.layout.Holder;

/**
 * A command that has a layout, but no Java record.
 *
 * @param name its layout's
 * @param fields those of its body and its suffix
 */
public record OtherCommand(String name, Holder fields) implements Command {}
