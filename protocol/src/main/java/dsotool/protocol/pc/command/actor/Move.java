package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;

/**
 * Where an actor is and where it is going, in both directions.
 *
 * @param x in 128ths of a world unit from the map's origin, like y and z
 * @param speed a factor times 64; 0 is standing
 * @param heading the direction of travel as an angle byte; 0 at rest
 * @param facing the direction of the body
 * @param duration in ticks; the client always says 20
 */
public record Move(
    int x, int y, int z, int speed, int heading, int facing, int startTick, int duration)
    implements Command {
  public static final int NORMAL_SPEED = 64;
}
