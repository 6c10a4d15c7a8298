package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** Changes an item that the client knows. */
public record ItemUpdate(
    int item,
    int amount,
    int sockets,
    int unkA,
    int glyphValue,
    int unkB,
    int level,
    boolean flagA,
    boolean flagB,
    int dyeArgb,
    int dyeColour,
    List<String> gems,
    String skin,
    boolean skinShown)
    implements Command {}
