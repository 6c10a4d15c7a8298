package dsotool.bot.ps2.console;

/**
 * Who plays, and from where.
 *
 * @param name of both the account and its persona
 * @param ip the address to dial from, or {@link Address#ANY}
 */
public record ConsoleIdentity(String name, String password, int ip) {
  /** Leaves the password out. */
  @Override
  public String toString() {
    return name;
  }
}
