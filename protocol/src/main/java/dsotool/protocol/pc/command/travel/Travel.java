package dsotool.protocol.pc.command.travel;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.STR;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** A choice in the travel menu. The source and the entry may be empty. */
public record Travel(String source, String map, String entry, boolean flag) implements Command {

  public static final Layout<Travel> LAYOUT =
      f ->
          new Travel(
              f.field("source", STR, Travel::source),
              f.field("map", STR, Travel::map),
              f.field("entry", STR, Travel::entry),
              f.field("flag", BIT, Travel::flag));
}
