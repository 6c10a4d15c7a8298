package dsotool.captures.traffic;

import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import org.jspecify.annotations.Nullable;

/** What the payloads of one connection have in common. */
public record ConnectionKey(Protocol protocol, String connection, int serverPort) {

  public static ConnectionKey of(Payload payload) {
    return new ConnectionKey(payload.protocol(), payload.connection(), payload.serverPort());
  }

  /** Written out, as a record's own is slow until the optimising compiler gets to it. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ConnectionKey key
        && protocol == key.protocol
        && serverPort == key.serverPort
        && connection.equals(key.connection);
  }

  @Override
  public int hashCode() {
    return 31 * connection.hashCode() + serverPort;
  }
}
