package dsotool.protocol.pc.command.travel;

import static dsotool.protocol.wire.Types.BLOB;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** Makes a map's exits usable. */
public record ExitInfo(List<Exit> exits) implements Command {

  public static final Layout<ExitInfo> LAYOUT =
      f -> new ExitInfo(f.field("exits", Exit.LAYOUT.list(), ExitInfo::exits));

  public record Exit(String name, String destination, int active, Bits guid) {

    static final Layout<Exit> LAYOUT =
        f ->
            new Exit(
                f.field("name", STR, Exit::name),
                f.field("destination", STR, Exit::destination),
                f.field("active", U32, Exit::active),
                f.field("guid", BLOB, Exit::guid));
  }
}
