package dsotool.protocol.pc.command.travel;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Bits;
import java.util.List;

/** Makes a map's exits usable. */
public record ExitInfo(List<Exit> exits) implements Command {

  public record Exit(String name, String destination, int active, Bits guid) {}
}
