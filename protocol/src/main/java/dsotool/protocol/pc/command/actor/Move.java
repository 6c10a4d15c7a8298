package dsotool.protocol.pc.command.actor;

import static dsotool.protocol.wire.Types.I16;
import static dsotool.protocol.wire.Types.U16;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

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

  public static final Layout<Move> LAYOUT =
      f ->
          new Move(
              f.field("x", I16, Move::x),
              f.field("y", I16, Move::y),
              f.field("z", I16, Move::z),
              f.field("speed", U8, Move::speed),
              f.field("heading", U8, Move::heading),
              f.field("facing", U8, Move::facing),
              f.field("startTick", GameTypes.TICK, Move::startTick),
              f.field("duration", U16, Move::duration));
}
