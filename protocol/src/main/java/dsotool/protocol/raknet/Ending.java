package dsotool.protocol.raknet;

/**
 * Why a connection ended.
 *
 * @param orderly whether one side said goodbye
 */
public record Ending(boolean orderly, String reason) {
  static final Ending WE_LEFT = new Ending(true, "we closed the connection");
  static final Ending PEER_LEFT = new Ending(true, "it said goodbye");

  static Ending failed(String reason) {
    return new Ending(false, reason);
  }
}
