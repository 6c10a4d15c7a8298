package dsotool.emulator.host;

import dsotool.net.PortException;
import dsotool.protocol.Address;

/** A tier cannot have its port. The message names the port and the flag that changes it. */
public final class ListenException extends RuntimeException {
  public ListenException(Tier tier, Address local, PortException cause) {
    super(describe(tier, local, cause), cause);
  }

  private static String describe(Tier tier, Address local, PortException cause) {
    String port = tier.protocol() + " port " + local.port();
    String another = "choose another with " + tier.portFlag() + ".";
    return switch (cause.reason()) {
      case TAKEN -> port + " is taken. Stop the program that holds it, or " + another;
      case FORBIDDEN -> port + " needs more rights than this user has. Grant them, or " + another;
      case NOT_LOCAL ->
          local.host()
              + " is not an address of this machine. Correct --bind; behind a NAT, give the outer"
              + " address to --advertise.";
      case OTHER -> port + " cannot be opened (" + cause.getMessage() + "); " + another;
    };
  }
}
