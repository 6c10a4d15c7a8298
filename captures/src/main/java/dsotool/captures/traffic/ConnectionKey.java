package dsotool.captures.traffic;

import dsotool.captures.Payload;
import dsotool.captures.Protocol;

/** What the payloads of one connection have in common. */
public record ConnectionKey(Protocol protocol, String connection, int serverPort) {

  public static ConnectionKey of(Payload payload) {
    return new ConnectionKey(payload.protocol(), payload.connection(), payload.serverPort());
  }
}
