package dsotool.protocol.pc.command.skill;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.command.Suffix;
import dsotool.protocol.wire.Layout;

/** What follows the caster in most of the server's skill commands. */
public record PlainCast(CastContext context) implements Suffix {

  public static Layout<PlainCast> layout(Dialect dialect) {
    return f -> new PlainCast(f.field("context", CastContext.layout(dialect), PlainCast::context));
  }
}
