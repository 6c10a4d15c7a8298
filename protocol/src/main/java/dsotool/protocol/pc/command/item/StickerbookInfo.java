package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;
import java.util.List;
import java.util.Optional;

/** The mounts, pets and emotes that the character has collected. */
public record StickerbookInfo(int kind, List<Optional<Sticker>> stickers) implements Command {
  public static final int ON_ARRIVAL = 0;
  public static final int AFTERWARDS = 2;

  public record Sticker(int state, int unk, String template) {
    public static Sticker of(String template, boolean favourite) {
      return new Sticker(favourite ? 3 : 2, 0, template);
    }
  }
}
