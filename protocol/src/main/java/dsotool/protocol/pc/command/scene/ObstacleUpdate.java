package dsotool.protocol.pc.command.scene;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** Opens and closes physical gates. */
public record ObstacleUpdate(List<Obstacle> obstacles) implements Command {

  public record Obstacle(String id, int state) {}
}
