package dsotool.protocol.pc.command.actor;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** Shows actors. The client asks about each one that it does not know. */
public record ActorsEnterVicinity(List<Integer> actors) implements Command {

  public static final Layout<ActorsEnterVicinity> LAYOUT =
      f -> new ActorsEnterVicinity(f.field("actors", U32.list(), ActorsEnterVicinity::actors));
}
