package dsotool.protocol.wire;

/** How much harm a field's value can do in other hands. */
public enum Privacy {
  PUBLIC,
  /** Tells who the player is: names, ids, addresses. */
  PERSONAL,
  /** Lets the reader act as the player. Views mask it. */
  SECRET
}
