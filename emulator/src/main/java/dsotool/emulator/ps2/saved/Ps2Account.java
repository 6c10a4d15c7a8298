package dsotool.emulator.ps2.saved;

import dsotool.emulator.store.Names;
import dsotool.emulator.store.SignIn;
import java.util.List;

/**
 * A player's account.
 *
 * @param spam two of {@code Y} and {@code N}: the mail that the sign-up form asks about
 */
public record Ps2Account(
    SignIn login,
    String name,
    String passwordHash,
    String mail,
    String spam,
    boolean banned,
    List<String> personas) {
  public static final int MAX_NAME = 16;
  public static final String NO_SPAM = "NN";
  private static final int MIN_NAME = 4;

  /** Whether an account's name may have this length. */
  public static boolean fits(String name) {
    return name.length() >= MIN_NAME && name.length() <= MAX_NAME;
  }

  /** Whether the game's keyboard has its characters, and all of them can be seen. */
  public static boolean isTypeable(String name) {
    return name.matches("[ -~]+") && Names.isVisible(name);
  }

  public int id() {
    return login.accountId();
  }

  /** Leaves the hash out. */
  @Override
  public String toString() {
    return name;
  }
}
