package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** One whole action bar, as the player has arranged it. */
public record QuickSlots(List<Slot> slots, int bar) implements Command {}
