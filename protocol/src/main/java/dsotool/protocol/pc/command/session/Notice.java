package dsotool.protocol.pc.command.session;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** A line of on-screen text, picked by its type. */
public record Notice(int type, List<Param> params) implements Command {
  public static final int ITEM_RECEIVED = 2;
  public static final int COUNTDOWN = 5;
  public static final int MONEY_PICKED_UP = 0x19;
  public static final int ROUND = 28;

  public static Notice ofNumber(int type, int number) {
    return new Notice(type, List.of(new Param(Param.NUMBER, number, "")));
  }

  /** A number, an id or a text, by its kind. */
  public record Param(int kind, int number, String text) {
    public static final int NUMBER = 1;
    public static final int TEXT = 2;
    public static final int ITEM = 4;
  }
}
