package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.I32;
import static dsotool.protocol.wire.Types.STR;

import dsotool.protocol.wire.Layout;

/** One place on an action bar: a skill or an item by its Id. */
public record Slot(int kind, String id) {
  public static final int SKILL = 0;
  public static final int ITEM = 1;
  public static final int STICKER_BOOK_ITEM = 2;
  public static final Slot EMPTY = new Slot(-1, "");

  static final Layout<Slot> LAYOUT =
      f -> {
        int kind = f.field("kind", I32, Slot::kind);
        return kind == EMPTY.kind ? EMPTY : new Slot(kind, f.field("id", STR, Slot::id));
      };
}
