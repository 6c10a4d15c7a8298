package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.build.Quirk;
import dsotool.protocol.wire.Layout;

/** What stands over another player's head. */
public record Titles(int titleType, String title, String pvpTitle, String emblem) {
  public static final Titles NONE = new Titles(0, "", "pvptitle00", "");

  public static Layout<Titles> layout(Dialect dialect) {
    return f ->
        new Titles(
            f.field("titleType", U8, Titles::titleType),
            f.field("title", STR, Titles::title),
            f.field("pvpTitle", STR, Titles::pvpTitle),
            dialect.build().has(Quirk.EMBLEM) ? f.field("emblem", STR, Titles::emblem) : "");
  }
}
