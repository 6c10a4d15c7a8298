package dsotool.bot.ps2;

import dsotool.bot.ps2.console.Console;
import dsotool.bot.ps2.console.ConsoleIdentity;
import dsotool.net.Loop;
import dsotool.net.PortException;
import dsotool.protocol.Address;
import java.util.HexFormat;
import java.util.Set;

/**
 * Where bots get their consoles.
 *
 * @param namePrefix each console's number is added to it
 */
public record ConsoleFactory(Loop loop, Address directory, String namePrefix, String password) {
  public static final String USUAL_PREFIX = "Racer";

  /** 127.1.0.0, well away from any loopback address that a server is likely to advertise. */
  private static final int FIRST_LOOPBACK = 0x7F010000;

  public ConsoleFactory(Loop loop, Address directory, String password) {
    this(loop, directory, USUAL_PREFIX, password);
  }

  /** Names that go with the password, for a server where somebody else has the usual ones. */
  public ConsoleFactory withOwnNames() {
    return new ConsoleFactory(
        loop, directory, "Rcr" + HexFormat.of().toHexDigits((short) password.hashCode()), password);
  }

  /** Numbers start at 1. Call this on the loop. */
  public Console console(int number) {
    return new Console(
        loop, directory, new ConsoleIdentity(namePrefix + number, password, addressFor(number)));
  }

  /** The relay tells players apart by address, so each gets its own where the system allows it. */
  private int addressFor(int number) {
    if (!directory.isLoopback()) {
      return Address.ANY;
    }
    try {
      loop.bindUdp(new Address(FIRST_LOOPBACK + number, 0), Set.of()).close();
      return FIRST_LOOPBACK + number;
    } catch (PortException onlyOneLoopback) {
      return Address.ANY;
    }
  }
}
