package dsotool.protocol.pc.command.actor;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** Hides actors; the client goes on knowing them. */
public record ActorsLeftVicinity(List<Integer> actors) implements Command {

  public static final Layout<ActorsLeftVicinity> LAYOUT =
      f -> new ActorsLeftVicinity(f.field("actors", U32.list(), ActorsLeftVicinity::actors));
}
