package dsotool.captures.pc;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Gap;
import dsotool.captures.traffic.Numbered;
import dsotool.protocol.Side;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.packet.Receipt;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.wire.Bits;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One direction of a RakNet connection. Unlike a peer's inbox it may join half way, and it never
 * throws a message away or waits for good: whoever analyses a stall wants to see what lay behind
 * it.
 */
final class RakStream {
  private final Conversation conversation;
  private final Side from;
  private final RakFollowers shared;
  private final Consumer<Captured> deliver;
  private final Resends resends = new Resends();
  private final RoundTrips roundTrips;
  private @Nullable HoleLimit[] channels = new HoleLimit[1];
  private @Nullable Fragments fragments;
  private boolean startsAtZero;
  private long lastFrame;

  RakStream(Conversation conversation, Side from, RakFollowers shared, Consumer<Captured> deliver) {
    this.conversation = conversation;
    this.from = from;
    this.shared = shared;
    this.deliver = deliver;
    roundTrips = new RoundTrips(conversation.flow(from));
  }

  /** The handshake was captured, so nothing came before. */
  void startAtZero() {
    startsAtZero = true;
  }

  void add(Datagram datagram, Numbered source) {
    lastFrame = source.frame();
    long time = source.payload().timeMicros();
    roundTrips.sent(datagram.number(), time);
    List<Frame> frames = datagram.frames();
    for (int i = 0; i < frames.size(); i++) {
      Frame frame = frames.get(i);
      if (frame.reliability().isReliable() && resends.isRepeat(frame.reliableIndex())) {
        conversation.flow(from).countResend();
        continue;
      }
      Bits whole =
          frame.split() == null ? frame.payload() : fragments().add(frame.split(), frame.payload());
      if (whole == null) {
        continue;
      }
      int index =
          frame.reliability() == Reliability.RELIABLE_ORDERED
              ? frame.orderingIndex()
              : Captured.UNORDERED;
      Captured message =
          new Captured(conversation, lastFrame, time, from, PcGrammar.layerOf(whole), index, whole);
      if (frame.reliability().hasChannel()) {
        channel(frame.channel(), datagram).add(frame, message);
      } else {
        deliver.accept(message);
      }
    }
  }

  void acknowledged(Receipt receipt, long timeMicros) {
    if (receipt.isAck()) {
      roundTrips.acknowledged(receipt.ranges(), timeMicros);
    }
  }

  void finish() {
    if (fragments != null) {
      fragments.abandonAll();
    }
    for (HoleLimit channel : channels) {
      if (channel != null) {
        channel.giveUp();
      }
    }
  }

  /** Made when first needed, since thousands of connections may be remembered. */
  private Fragments fragments() {
    if (fragments == null) {
      fragments = new Fragments(shared.budget, problem -> report(lastFrame, problem));
    }
    return fragments;
  }

  private HoleLimit channel(int number, Datagram first) {
    if (number >= channels.length) {
      channels = Arrays.copyOf(channels, Frame.CHANNELS);
    }
    HoleLimit channel = channels[number];
    if (channel == null) {
      // Even within one datagram the live service sends index 3 ahead of index 2.
      int start =
          startsAtZero
              ? 0
              : first.frames().stream()
                  .filter(frame -> frame.reliability().hasChannel() && frame.channel() == number)
                  .mapToInt(Frame::orderingIndex)
                  .min()
                  .orElseThrow();
      channel = new HoleLimit(start, shared.budget, deliver, this::report);
      channels[number] = channel;
    }
    return channel;
  }

  private void report(long frame, String problem) {
    shared.observer.gap(new Gap(conversation, from, frame, problem));
  }
}
