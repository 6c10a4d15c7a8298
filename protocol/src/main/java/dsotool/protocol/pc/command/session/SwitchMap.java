package dsotool.protocol.pc.command.session;

import static dsotool.protocol.wire.Types.BIT;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/**
 * The handoff to another tier.
 *
 * @param target {@code host:port}, or empty for the login tier that the client was started with
 */
public record SwitchMap(String target, boolean toCharacterSelection) implements Command {
  public static final SwitchMap BACK_TO_LOGIN = new SwitchMap("", false);

  public static final Layout<SwitchMap> LAYOUT =
      f ->
          new SwitchMap(
              f.field("target", GameTypes.ENDPOINT, SwitchMap::target),
              f.field("toCharacterSelection", BIT, SwitchMap::toCharacterSelection));
}
