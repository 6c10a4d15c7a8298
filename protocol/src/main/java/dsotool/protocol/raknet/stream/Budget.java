package dsotool.protocol.raknet.stream;

import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.wire.Bits;

/** The bytes that one connection may make us hold: fragments and messages that came early. */
public final class Budget implements OrderingChannel.Holder<Frame> {
  public static final int MAX_BYTES = 4 << 20;

  /**
   * What every connection gets even when the pool is spent, so that hoarders harm only themselves.
   */
  private static final int ASSURED_BYTES = 16 << 10;

  /** The objects around a payload, so that a flood of tiny ones is counted fairly. */
  private static final int OVERHEAD_BYTES = 128;

  private final Pool pool;
  private int held;

  public Budget(Pool pool) {
    this.pool = pool;
  }

  void hold(Bits payload) {
    change(payload.byteCount() + OVERHEAD_BYTES);
    if (held > MAX_BYTES || (held > ASSURED_BYTES && pool.held > Pool.MAX_BYTES)) {
      throw new LimitException("it left " + held + " bytes waiting for missing parts");
    }
  }

  void release(Bits payload) {
    change(-payload.byteCount() - OVERHEAD_BYTES);
  }

  /** Gives everything back to the pool, when the connection has ended. */
  public void releaseAll() {
    change(-held);
  }

  private void change(int bytes) {
    held += bytes;
    pool.held += bytes;
  }

  /** What all the connections of one server hold together. */
  public static final class Pool {
    public static final int MAX_BYTES = 64 << 20;

    private long held;

    public long held() {
      return held;
    }
  }

  @Override
  public Frame frameOf(Frame message) {
    return message;
  }

  @Override
  public void held(Frame message) {
    hold(message.payload());
  }

  @Override
  public void released(Frame message) {
    release(message.payload());
  }
}
