package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Blanks;
import java.util.List;

/**
 * The player has moved an item, and the client already shows it. The operations come from other
 * emulators; the four stores count bag, extra bag, bank, extra bank.
 */
public record InventoryRequest(int item, int operation, List<Integer> args, List<Integer> tail)
    implements Command {
  public static final int DESTROY = 0x00;
  public static final int EQUIP = 0x01;

  /** The first of four, one for each store. */
  public static final int PUT = 0x02;

  /** The last argument is the slot. */
  public static final int MOVE_TO_SLOT = 0x06;

  /** The first of four; the last argument is the cell. */
  public static final int MOVE_TO_CELL = 0x07;

  /** The argument, if any, is the worn item that makes way. */
  public static final int SWAP_WORN = 0x0B;

  /** The first of four; the argument is the stack to join. */
  public static final int MERGE = 0x0D;

  /** The item is the gem; the arguments are its host, and the socket from 0. */
  public static final int INSERT_GEM = 0x11;

  public static final int IDENTIFY = 0x12;
  public static final int USE = 0x13;

  /** The item is the host; the argument is the socket. */
  public static final int REMOVE_GEM = 0x14;

  public static final int ADD_SOCKET = 0x15;
  public static final int SORT = 0x19;

  /** The first of four; the arguments are the amount that stays, and the cell for the rest. */
  public static final int SPLIT = 0x1E;

  public static InventoryRequest of(int item, int operation, Integer... args) {
    return new InventoryRequest(item, operation, List.of(args), Blanks.zeros(2));
  }
}
