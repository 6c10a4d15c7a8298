package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.value.Vec4;
import dsotool.protocol.wire.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of another player's visible gear. */
public record Worn(int slot, List<String> skins, @Nullable Vec4 colour) {
  static final Layout<Worn> LAYOUT =
      f ->
          new Worn(
              f.field("slot", U8, Worn::slot),
              f.field("skins", STR.list(), Worn::skins),
              f.when(
                  f.field("hasColour", BIT, worn -> worn.colour != null),
                  "colour",
                  Vec4.LAYOUT,
                  Worn::colour));
}
