package dsotool.emulator.host;

/**
 * One running tier, as the {@link TierRegistry} knows it.
 *
 * @param token unique to this run of it
 * @param host its advertised name or address
 * @param advertisedIp what that resolves to
 * @param bindIp the address that it listens on
 * @param started rises from one start to the next, whatever the clock does
 */
public record Listing(
    String token,
    Tier tier,
    String host,
    int port,
    int advertisedIp,
    int bindIp,
    String realm,
    int instanceId,
    long started) {
  /** The advertised {@code host:port}. */
  public String address() {
    return host + ":" + port;
  }
}
