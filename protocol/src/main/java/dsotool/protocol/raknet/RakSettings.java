package dsotool.protocol.raknet;

import dsotool.protocol.Address;
import dsotool.protocol.raknet.stream.Counters;

/**
 * What a user or a test may choose about RakNet.
 *
 * @param pace data datagrams a second for each connection; 0 for no pacing
 * @param maxPerAddress connections that a server accepts from one IP address; 0 for the default
 */
public record RakSettings(int pace, int maxPerAddress, Counters start) {
  /** The live service never sent faster, and a client in a VM loses datagrams at 1000. */
  public static final int DEFAULT_PACE = 300;

  public static final int DEFAULT_MAX_PER_ADDRESS = 64;

  public static final RakSettings DEFAULT = paced(DEFAULT_PACE);

  public static RakSettings paced(int pace) {
    return new RakSettings(pace, 0, Counters.ZERO);
  }

  /** Load tests come from loopback, so by default only the overall limit holds there. */
  int limitFor(Address remote) {
    if (maxPerAddress > 0) {
      return maxPerAddress;
    }
    return remote.isLoopback() ? RakServer.MAX_CONNECTIONS : DEFAULT_MAX_PER_ADDRESS;
  }
}
