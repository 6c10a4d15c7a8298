package dsotool.protocol.pc.command.item;

import static dsotool.protocol.wire.Types.STR;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Names what was picked up. */
public record PickupInfo(String template) implements Command {

  public static final Layout<PickupInfo> LAYOUT =
      f -> new PickupInfo(f.field("template", STR, PickupInfo::template));
}
