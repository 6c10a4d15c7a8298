package dsotool.emulator.pc.session;

import dsotool.protocol.pc.message.BuildChoice;
import dsotool.protocol.raknet.RakSettings;

/**
 * Who may connect, and how they are spoken to.
 *
 * @param open whether any account id and session id will do
 * @param pace data datagrams a second for each connection; 0 for no pacing
 */
public record AccessSettings(boolean open, BuildChoice builds, int pace) {
  public static final AccessSettings OPEN =
      new AccessSettings(true, BuildChoice.BY_HELLO, RakSettings.DEFAULT_PACE);
}
