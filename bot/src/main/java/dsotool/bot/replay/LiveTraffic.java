package dsotool.bot.replay;

import dsotool.captures.Payload;
import dsotool.captures.decode.Decoder;
import dsotool.captures.traffic.Numbered;
import dsotool.captures.traffic.Observer;
import dsotool.protocol.pc.message.BuildChoice;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** Carries a replay's payloads from the loop to the replay's thread, and decodes them there. */
final class LiveTraffic {
  private static final int MAX_WAITING = 20_000;

  private final BlockingQueue<Payload> waiting = new LinkedBlockingQueue<>(MAX_WAITING);
  private final Consumer<Payload> witness;
  private final Decoder decoder;
  private volatile boolean overflowed;
  private long frames;

  LiveTraffic(BuildChoice builds, Observer observer, Consumer<Payload> witness) {
    this.witness = witness;
    decoder = new Decoder(builds, observer, ignored -> {});
  }

  /** From any thread. */
  void add(Payload payload) {
    if (!waiting.offer(payload)) {
      overflowed = true;
    }
  }

  void drain() {
    for (int left = waiting.size(); left > 0; left--) {
      Payload payload = waiting.remove();
      witness.accept(payload);
      decoder.accept(new Numbered(++frames, payload));
    }
  }

  boolean overflowed() {
    return overflowed;
  }

  void finish() {
    drain();
    decoder.finish();
  }
}
