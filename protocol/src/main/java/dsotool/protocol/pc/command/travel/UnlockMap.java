package dsotool.protocol.pc.command.travel;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.STR;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** The player clicked an exit. */
public record UnlockMap(String map, String exitUrl, String exitId, boolean flag)
    implements Command {

  public static final Layout<UnlockMap> LAYOUT =
      f ->
          new UnlockMap(
              f.field("map", STR, UnlockMap::map),
              f.field("exitUrl", STR, UnlockMap::exitUrl),
              f.field("exitId", STR, UnlockMap::exitId),
              f.field("flag", BIT, UnlockMap::flag));
}
