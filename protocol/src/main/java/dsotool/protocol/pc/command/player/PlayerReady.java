package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Closes an arrival. Without it no character appears. */
public record PlayerReady() implements Command {

  public static final Layout<PlayerReady> LAYOUT = f -> new PlayerReady();
}
