package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/**
 * The player has chosen skins and dyes in the wardrobe.
 *
 * @param changes for each slot six strings: the first three name skins, the last two dyes
 */
public record CustomizeItems(List<Integer> slots, List<List<String>> changes) implements Command {}
