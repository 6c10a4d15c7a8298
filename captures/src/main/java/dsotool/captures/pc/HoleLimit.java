package dsotool.captures.pc;

import dsotool.captures.traffic.BufferBudget;
import dsotool.captures.traffic.Captured;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.stream.OrderingChannel;
import dsotool.protocol.raknet.stream.Serial;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** One channel of a capture. It waits at a hole only so long, and shows late messages too. */
final class HoleLimit implements OrderingChannel.Holder<HoleLimit.Framed> {
  /** Three times what RakNet waits before it drops a connection. */
  private static final long PATIENCE_MICROS = 30_000_000;

  /** For a capture without times. */
  private static final int MAX_WAITING = 16_384;

  record Framed(Frame frame, Captured message) {}

  private final OrderingChannel<Framed> channel;
  private final BufferBudget budget;
  private final Consumer<Framed> deliver;
  private final BiConsumer<Long, String> report;
  private int waiting;

  /** {@code report} takes a frame number and what is missing. */
  HoleLimit(
      long start,
      BufferBudget budget,
      Consumer<Captured> deliver,
      BiConsumer<Long, String> report) {
    channel = new OrderingChannel<>(start, this);
    this.budget = budget;
    this.deliver = framed -> deliver.accept(framed.message);
    this.report = report;
  }

  void add(Frame frame, Captured message) {
    channel.add(new Framed(frame, message), deliver);
    if (waiting > 0
        && (waiting > MAX_WAITING
            || budget.isSpent()
            || message.timeMicros() - channel.firstWaiting().message.timeMicros()
                > PATIENCE_MICROS)) {
      giveUp();
    }
  }

  /** Reports each hole, and delivers what waited behind it. */
  void giveUp() {
    while (waiting > 0) {
      Framed behind = channel.firstWaiting();
      int last = Serial.toWire(behind.frame.orderingIndex() - 1L);
      String missing =
          last == channel.expected()
              ? "index " + last
              : "indexes " + channel.expected() + " to " + last;
      report.accept(
          behind.message.frame(),
          "lacks ordering " + missing + ", with " + waiting + " waiting behind");
      channel.skipHole(deliver);
    }
  }

  @Override
  public Frame frameOf(Framed message) {
    return message.frame;
  }

  @Override
  public void held(Framed message) {
    waiting++;
    budget.hold(message.message.bits().byteCount());
  }

  @Override
  public void released(Framed message) {
    waiting--;
    budget.release(message.message.bits().byteCount());
  }

  @Override
  public void late(Framed message) {
    deliver.accept(message);
  }
}
