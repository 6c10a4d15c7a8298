package dsotool.protocol.pc.command.item;

import static dsotool.protocol.wire.Types.STR;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Uses a mount, a pet or the like by its template. */
public record UseNamedItem(String template) implements Command {

  public static final Layout<UseNamedItem> LAYOUT =
      f -> new UseNamedItem(f.field("template", STR, UseNamedItem::template));
}
