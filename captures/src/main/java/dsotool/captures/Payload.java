package dsotool.captures;

import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;

/**
 * What one send or receive moved.
 *
 * @param timeMicros since the Unix epoch
 * @param connection tells this conversation from others with the same server port
 */
public record Payload(
    long timeMicros, Protocol protocol, String connection, int serverPort, Side from, Bits bytes) {}
