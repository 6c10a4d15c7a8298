package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** Melts items into glyphs. */
public record Salvage(List<Integer> items, int mode) implements Command {}
