package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;
import java.util.Optional;

/** One entry of the collection changes. Operation 1 adds it. */
public record StickerbookItemInfo(
    int operation, Optional<StickerbookInfo.Sticker> sticker, String related) implements Command {

  public static final int ADDED = 1;
}
