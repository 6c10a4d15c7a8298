package dsotool.captures.ps2;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Follower;
import dsotool.captures.traffic.Game;
import dsotool.captures.traffic.Gap;
import dsotool.captures.traffic.Grammar;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Numbered;
import dsotool.captures.traffic.Observer;
import dsotool.protocol.Side;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.FrameSplitter;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.MalformedException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows both directions of one directory, lobby or buddy connection. */
public final class LobbyFollower implements Follower {
  private static final Grammar GRAMMAR = new LobbyGrammar();
  private static final Set<String> KEEP_ALIVES = Set.of("~png", "PING");

  private final Conversation conversation;
  private final Observer observer;
  private final Direction fromClient = new Direction(Side.CLIENT);
  private final Direction fromServer = new Direction(Side.SERVER);

  private LobbyFollower(Conversation conversation, Observer observer) {
    this.conversation = conversation;
    this.observer = observer;
  }

  /** A follower for the connection that this payload belongs to; empty if it holds no frame. */
  public static Optional<Follower> open(int number, Numbered first, Observer observer) {
    return LobbyDetector.isLobby(first.payload().bytes())
        ? Optional.of(
            new LobbyFollower(new Conversation(number, Game.PS2, first, GRAMMAR), observer))
        : Optional.empty();
  }

  @Override
  public Conversation conversation() {
    return conversation;
  }

  @Override
  public void accept(Numbered next) {
    (next.payload().from() == Side.CLIENT ? fromClient : fromServer).accept(next);
  }

  @Override
  public void finish() {
    fromClient.breakOff();
    fromServer.breakOff();
  }

  private static String tierOf(String verb) {
    if (verb.equals("@dir")) {
      return "directory";
    }
    return verb.equals(verb.toUpperCase(Locale.ROOT)) ? "buddy" : "lobby";
  }

  private final class Direction {
    private final Side from;
    private @Nullable FrameSplitter splitter;
    private int index;
    private long lastFrame;

    Direction(Side from) {
      this.from = from;
    }

    void accept(Numbered next) {
      lastFrame = next.frame();
      byte[] bytes = next.payload().bytes().toByteArray();
      if (bytes.length == 0) {
        breakOff();
        return;
      }
      if (splitter == null) {
        int start =
            bytes.length < Frame.HEADER_BYTES && index == 0 ? 0 : LobbyDetector.frameStart(bytes);
        if (start == LobbyDetector.NONE) {
          report("has " + bytes.length + " bytes that belong to no frame");
          return;
        }
        bytes = Arrays.copyOfRange(bytes, start, bytes.length);
        splitter = new FrameSplitter();
      }
      split(splitter, bytes, next.payload().timeMicros());
    }

    /** Forgets a half-read frame, so that what comes after a gap is not taken for its rest. */
    void breakOff() {
      if (splitter != null && splitter.pendingBytes() > 0) {
        report("breaks off " + splitter.pendingBytes() + " bytes into a frame");
      }
      splitter = null;
    }

    private void split(FrameSplitter frames, byte[] bytes, long timeMicros) {
      frames.append(bytes);
      try {
        for (Optional<Frame> frame = frames.next(); frame.isPresent(); frame = frames.next()) {
          deliver(frame.get(), timeMicros);
        }
      } catch (MalformedException e) {
        report("cannot be framed: " + e.getMessage());
        splitter = null;
      }
    }

    private void deliver(Frame frame, long timeMicros) {
      boolean keepAlive = KEEP_ALIVES.contains(frame.verb());
      if (!keepAlive && !conversation.knowsTier()) {
        conversation.setTier(tierOf(frame.verb()));
      }
      observer.message(
          new Captured(
              conversation,
              lastFrame,
              timeMicros,
              from,
              keepAlive ? Layer.TIMER : Layer.GAME,
              index++,
              Bits.of(frame.toBytes())));
    }

    private void report(String problem) {
      observer.gap(new Gap(conversation, from, lastFrame, problem));
    }
  }
}
