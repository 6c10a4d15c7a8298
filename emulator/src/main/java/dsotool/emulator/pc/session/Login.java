package dsotool.emulator.pc.session;

import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.store.SignIn;
import org.jspecify.annotations.Nullable;

/**
 * A client whose credentials are good.
 *
 * @param character the one that it named, which its account owns; null if it named none that exists
 * @param isFirstLogin whether the client has only just been started
 */
public record Login(SignIn signIn, @Nullable Identity character, boolean isFirstLogin) {
  public int accountId() {
    return signIn.accountId();
  }
}
