package dsotool.protocol.pc.command.item;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;
import java.util.List;
import java.util.Optional;

/** The mounts, pets and emotes that the character has collected. */
public record StickerbookInfo(int kind, List<Optional<Sticker>> stickers) implements Command {
  public static final int ON_ARRIVAL = 0;
  public static final int AFTERWARDS = 2;

  public static final Layout<StickerbookInfo> LAYOUT =
      f ->
          new StickerbookInfo(
              f.field("kind", U32, StickerbookInfo::kind),
              f.field(
                  "stickers",
                  GameTypes.optional(Sticker.LAYOUT).list(),
                  StickerbookInfo::stickers));

  public record Sticker(int state, int unk, String template) {
    static final Layout<Sticker> LAYOUT =
        f ->
            new Sticker(
                f.field("state", U32, Sticker::state),
                f.field("unk", U32, Sticker::unk),
                f.field("template", STR, Sticker::template));
  }
}
