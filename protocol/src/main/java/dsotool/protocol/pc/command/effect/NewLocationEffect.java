package dsotool.protocol.pc.command.effect;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.layout.Inline;

/** An effect on the ground appears. */
public record NewLocationEffect(@Inline LocationEffect effect) implements Command {}
