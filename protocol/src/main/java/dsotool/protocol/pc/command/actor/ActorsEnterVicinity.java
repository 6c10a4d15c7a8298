package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** Shows actors. The client asks about each one that it does not know. */
public record ActorsEnterVicinity(List<Integer> actors) implements Command {

  public static final Layout<ActorsEnterVicinity> LAYOUT =
      f ->
          new ActorsEnterVicinity(
              f.field("actors", GameTypes.ACTOR.list(), ActorsEnterVicinity::actors));
}
