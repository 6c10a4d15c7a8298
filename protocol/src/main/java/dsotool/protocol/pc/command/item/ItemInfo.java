package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** Item records. That the first word is a count is a guess. */
public record ItemInfo(List<ItemRecord> items) implements Command {}
