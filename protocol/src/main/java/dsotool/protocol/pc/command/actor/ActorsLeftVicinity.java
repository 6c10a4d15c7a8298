package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** Hides actors; the client goes on knowing them. */
public record ActorsLeftVicinity(List<Integer> actors) implements Command {

  public static final Layout<ActorsLeftVicinity> LAYOUT =
      f ->
          new ActorsLeftVicinity(
              f.field("actors", GameTypes.ACTOR.list(), ActorsLeftVicinity::actors));
}
