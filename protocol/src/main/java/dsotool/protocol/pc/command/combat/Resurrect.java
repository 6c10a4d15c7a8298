package dsotool.protocol.pc.command.combat;

import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/** Revives a group member. The layout is a guess, taken from the 2018 build. */
public record Resurrect(int target, int originator, int state) implements Command {

  public static final Layout<Resurrect> LAYOUT =
      f ->
          new Resurrect(
              f.field("target", GameTypes.ACTOR, Resurrect::target),
              f.field("originator", GameTypes.ACTOR, Resurrect::originator),
              f.field("state", U8, Resurrect::state));
}
