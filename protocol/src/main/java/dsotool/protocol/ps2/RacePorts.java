package dsotool.protocol.ps2;

/**
 * The UDP ports of a race. Each console sends from its own role's port to the other's.
 *
 * @param ping where consoles measure their distance from each other
 */
public record RacePorts(int host, int guest, int ping) {
  /** Fixed in the game. That the host also sends from its port is a guess. */
  public static final RacePorts CONSOLE = new RacePorts(3658, 3659, 9999);

  /** For a relay that only bots will use: each port is picked when it is opened. */
  public static final RacePorts FREE = new RacePorts(0, 0, 0);

  @Override
  public String toString() {
    return host + "," + guest + "," + ping;
  }
}
