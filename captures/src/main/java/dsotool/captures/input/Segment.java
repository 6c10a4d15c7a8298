package dsotool.captures.input;

import dsotool.captures.Protocol;
import dsotool.protocol.wire.Bits;

/** A UDP datagram or a TCP segment. Only TCP has sequence numbers and flags. */
record Segment(Protocol protocol, Hop hop, int sequence, int acknowledged, int flags, Bits data) {

  boolean isSyn() {
    return (flags & 0x02) != 0;
  }

  boolean isAck() {
    return (flags & 0x10) != 0;
  }
}
