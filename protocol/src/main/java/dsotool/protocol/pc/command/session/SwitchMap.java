package dsotool.protocol.pc.command.session;

import dsotool.protocol.pc.command.Command;

/**
 * The handoff to another tier.
 *
 * @param target {@code host:port}, or empty for the login tier that the client was started with
 */
public record SwitchMap(String target, boolean toCharacterSelection) implements Command {
  public static final SwitchMap BACK_TO_LOGIN = new SwitchMap("", false);
}
