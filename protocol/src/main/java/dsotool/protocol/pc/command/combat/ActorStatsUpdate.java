package dsotool.protocol.pc.command.combat;

import static dsotool.protocol.wire.Types.F32;
import static dsotool.protocol.wire.Types.U64;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** An actor's current health and resource. */
public record ActorStatsUpdate(long health, float resource, float resource3) implements Command {

  public static Layout<ActorStatsUpdate> layout(Dialect dialect) {
    return f ->
        new ActorStatsUpdate(
            f.field("health", U64, ActorStatsUpdate::health),
            f.field("resource", F32, ActorStatsUpdate::resource),
            dialect.build().hasLaterFields()
                ? f.field("resource3", F32, ActorStatsUpdate::resource3)
                : 0);
  }
}
