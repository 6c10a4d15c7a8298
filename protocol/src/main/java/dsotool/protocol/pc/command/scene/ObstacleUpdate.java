package dsotool.protocol.pc.command.scene;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** Opens and closes physical gates. */
public record ObstacleUpdate(List<Obstacle> obstacles) implements Command {
  public static final Layout<ObstacleUpdate> LAYOUT =
      f ->
          new ObstacleUpdate(
              f.field("obstacles", Obstacle.LAYOUT.list(), ObstacleUpdate::obstacles));

  public record Obstacle(String id, int state) {
    static final Layout<Obstacle> LAYOUT =
        f -> new Obstacle(f.field("id", STR, Obstacle::id), f.field("state", U32, Obstacle::state));
  }
}
