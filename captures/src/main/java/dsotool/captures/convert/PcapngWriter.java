package dsotool.captures.convert;

import dsotool.captures.Payload;
import dsotool.captures.traffic.ConnectionKey;
import dsotool.captures.traffic.LruMap;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Writes payloads as raw IPv4 packets in a pcapng file, making up the headers that a capture lacks.
 */
public final class PcapngWriter implements Closeable {
  private static final int RAW_IP = 101;
  private static final int MAX_CONNECTIONS = 16_384;

  private final LruMap<ConnectionKey, PacketMaker> connections = new LruMap<>(MAX_CONNECTIONS);
  private final OutputStream out;
  private int opened;

  public PcapngWriter(OutputStream out) throws IOException {
    this.out = new BufferedOutputStream(out, 1 << 16);
    // A section of version 1.0 and unknown length, then its one interface.
    block(
        0x0A0D0D0A,
        body(16).putInt(0x1A2B3C4D).putShort((short) 1).putShort((short) 0).putLong(-1));
    block(1, body(8).putShort((short) RAW_IP).putShort((short) 0).putInt(0));
  }

  public void write(Payload payload) throws IOException {
    PacketMaker maker =
        connections.obtain(ConnectionKey.of(payload), () -> new PacketMaker(payload, opened++));
    long time = payload.timeMicros();
    for (byte[] packet : maker.packetsOf(payload)) {
      block(
          6,
          body(20 + packet.length)
              .putInt(0)
              .putInt((int) (time >>> 32))
              .putInt((int) time)
              .putInt(packet.length)
              .putInt(packet.length)
              .put(packet));
    }
  }

  @Override
  public void close() throws IOException {
    out.close();
  }

  private void block(int type, ByteBuffer body) throws IOException {
    int length = body.capacity() + 12;
    byte[] block = new byte[length];
    ByteBuffer.wrap(block)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(type)
        .putInt(length)
        .put(body.clear())
        .putInt(length);
    out.write(block);
  }

  private static ByteBuffer body(int length) {
    return ByteBuffer.allocate((length + 3) & ~3).order(ByteOrder.LITTLE_ENDIAN);
  }
}
