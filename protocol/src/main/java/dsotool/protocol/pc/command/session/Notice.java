package dsotool.protocol.pc.command.session;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** A line of on-screen text, picked by its type. */
public record Notice(int type, List<Param> params) implements Command {
  public static final int MONEY_PICKED_UP = 0x19;

  public static final Layout<Notice> LAYOUT =
      f ->
          new Notice(
              f.field("type", U8, Notice::type),
              f.field("params", Param.LAYOUT.list(), Notice::params));

  /** A number, an id or a text, by its kind. */
  public record Param(int kind, int number, String text) {
    public static final int NUMBER = 1;
    public static final int TEXT = 2;
    public static final int ITEM = 4;

    static final Layout<Param> LAYOUT =
        f -> {
          int kind = f.field("kind", U8, Param::kind);
          return kind == TEXT
              ? new Param(kind, 0, f.field("text", STR, Param::text))
              : new Param(kind, f.field("number", U32, Param::number), "");
        };
  }
}
