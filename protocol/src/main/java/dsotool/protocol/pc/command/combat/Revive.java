package dsotool.protocol.pc.command.combat;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Stands a dead actor up. */
public record Revive(int duration) implements Command {

  public static final Layout<Revive> LAYOUT =
      f -> new Revive(f.field("duration", U32, Revive::duration));
}
