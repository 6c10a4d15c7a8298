package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.layout.Derived;
import dsotool.protocol.pc.value.Vec4;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of another player's visible gear. */
public record Worn(int slot, List<String> skins, @Nullable Vec4 colour) {

  @Derived
  boolean hasColour() {
    return colour != null;
  }
}
