package dsotool.emulator.ps2.saved;

import java.util.List;

/**
 * A player's account.
 *
 * @param spam two of {@code Y} and {@code N}: the mail that the sign-up form asks about
 */
public record Ps2Account(
    Ps2Login login,
    String name,
    String passwordHash,
    String mail,
    String spam,
    boolean banned,
    List<String> personas) {
  public int id() {
    return login.accountId();
  }

  /** Leaves the hash out. */
  @Override
  public String toString() {
    return name;
  }
}
