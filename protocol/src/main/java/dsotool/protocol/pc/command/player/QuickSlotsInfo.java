package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** The action bars: 1 to 10, each of exactly 17 slots. */
public record QuickSlotsInfo(List<List<Slot>> bars) implements Command {
  public static final int BARS = 10;
  public static final int SLOTS = 17;
}
