package dsotool.protocol.pc.command.effect;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** All current effects on the ground. */
public record LocationEffectInfo(List<LocationEffect> effects) implements Command {

  public static final Layout<LocationEffectInfo> LAYOUT =
      f ->
          new LocationEffectInfo(
              f.field("effects", LocationEffect.LAYOUT.list(), LocationEffectInfo::effects));
}
