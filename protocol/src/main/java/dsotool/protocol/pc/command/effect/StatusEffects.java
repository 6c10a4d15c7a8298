package dsotool.protocol.pc.command.effect;

import static dsotool.protocol.wire.Types.BIT;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;

/**
 * Applies and removes effects; the actor is their holder. Only one that replaces all may be empty.
 */
public record StatusEffects(boolean replaceAll, List<EffectElement> elements) implements Command {

  public static final Layout<StatusEffects> LAYOUT =
      f ->
          new StatusEffects(
              f.field("replaceAll", BIT, StatusEffects::replaceAll),
              f.field("elements", EffectElement.LAYOUT.list(), StatusEffects::elements));
}
