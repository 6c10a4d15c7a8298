package dsotool.protocol.pc.command.travel;

import dsotool.protocol.pc.command.Command;

/** A choice in the travel menu. The source and the entry may be empty. */
public record Travel(String source, String map, String entry, boolean flag) implements Command {}
