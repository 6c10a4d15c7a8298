package dsotool.protocol.pc.command.trap;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.effect.EffectShape;
import dsotool.protocol.pc.layout.Inline;

/** A skill lays a trap; the actor is its owner. */
public record NewTrap(
    int trap, String template, int tick, int owner, int shapeKind, @Inline EffectShape shape)
    implements Command {
  /** The kind that another emulator sends. */
  public static final int USUAL_SHAPE = 2;
}
