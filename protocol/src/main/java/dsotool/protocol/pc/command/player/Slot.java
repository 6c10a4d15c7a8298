package dsotool.protocol.pc.command.player;

/** One place on an action bar: a skill or an item by its Id. */
public record Slot(int kind, String id) {
  public static final int SKILL = 0;
  public static final int ITEM = 1;
  public static final int STICKER_BOOK_ITEM = 2;
  public static final Slot EMPTY = new Slot(-1, "");
}
