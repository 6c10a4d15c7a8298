package dsotool.emulator.ps2.session;

import static java.util.Objects.requireNonNull;

import dsotool.emulator.host.TierContext;
import dsotool.net.TcpConnection;
import dsotool.net.TcpReceiver;
import dsotool.protocol.Address;
import dsotool.protocol.Route;
import dsotool.protocol.Side;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.FrameSplitter;
import dsotool.protocol.time.Rate;
import dsotool.protocol.time.Scheduler;
import dsotool.protocol.wire.MalformedException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One console's connection. A reply carries no request id, so requests are handled strictly one
 * after another. Whatever goes wrong in handling one costs this connection alone.
 */
public final class ConsoleSession {
  private static final Duration KEEP_ALIVE = Duration.ofSeconds(20);
  private static final Duration FIRST_FRAME_PATIENCE = Duration.ofSeconds(15);

  /** A guess; the console itself gives up on a silent server after 60 s. */
  private static final Duration SILENCE = Duration.ofSeconds(90);

  private static final int MAX_WAITING_BYTES = 32 << 10;
  private static final int MAX_UNSENT_BYTES = 256 << 10;

  /** What every PCSX2 in Sockets mode believes its address to be. */
  private static final int PCSX2_SOCKETS_IP = Address.parseIp("192.0.2.100").orElseThrow();

  private static final Set<String> SIGN_IN_VERBS =
      Set.of("acct", "auth", "edit", "pass", "pers", "AUTH");

  private final TierContext context;
  private final TcpAcceptor acceptor;
  private final TcpConnection connection;
  private final String keepAliveVerb;
  private final FrameSplitter splitter = new FrameSplitter();
  private final Queue<Frame> waiting = new ArrayDeque<>(2);
  private final Rate requests = new Rate(/* perSecond= */ 20, /* burst= */ 60);
  private final Rate chat = new Rate(/* perSecond= */ 2, /* burst= */ 10);
  private final Scheduler.Alarm watch;
  private final Scheduler.Alarm resumption;
  private TcpService.Handler handler = request -> {};
  private Runnable heldBack = () -> {};
  private @Nullable Request current;
  private int waitingBytes;
  private long keepAliveAt;
  private long silentAt;
  private long signInBy;
  private volatile int ownIp = Address.ANY;
  private volatile boolean open = true;

  ConsoleSession(
      TierContext context, TcpAcceptor acceptor, TcpConnection connection, TcpService service) {
    this.context = context;
    this.acceptor = acceptor;
    this.connection = connection;
    keepAliveVerb = service.keepAliveVerb();
    keepAliveAt = after(KEEP_ALIVE);
    silentAt = after(FIRST_FRAME_PATIENCE);
    signInBy = after(service.signInPatience());
    watch = context.scheduler().alarm(this::checkTimes);
    resumption = context.scheduler().alarm(() -> proceed(heldBack));
  }

  public Address remote() {
    return connection.route().remote();
  }

  public Route route() {
    return connection.route();
  }

  /** The address that the console says it has; {@link Address#ANY} if it has none worth knowing. */
  public int ownIp() {
    return ownIp;
  }

  public void setOwnIp(int ip) {
    ownIp = ip == PCSX2_SOCKETS_IP ? Address.ANY : ip;
  }

  long backlog() {
    return connection.unsentBytes();
  }

  boolean cameThroughNat() {
    return ownIp != Address.ANY && ownIp != remote().ip();
  }

  /** May be asked from any thread. */
  public boolean isOpen() {
    return open;
  }

  /** Lifts the time limit for strangers, and keeps the line when the tier is full. */
  public void markSignedIn() {
    signInBy = Scheduler.NEVER;
    acceptor.signedIn(this);
  }

  public void send(Frame frame) {
    send(frame.toBytes());
  }

  /** For a frame that goes to many, and is encoded once. */
  public void send(byte[] frame) {
    if (!open) {
      return;
    }
    if (connection.unsentBytes() > MAX_UNSENT_BYTES) {
      drop("it does not read what it is sent");
      return;
    }
    context.record(connection.route(), Side.SERVER, frame);
    connection.send(frame);
  }

  /** The handler hears of it later, so this is safe in the middle of a broadcast. */
  public void close() {
    if (open) {
      open = false;
      connection.close();
    }
  }

  public void drop(String reason) {
    if (open) {
      context.log().info("dropped " + remote() + ": " + reason);
      close();
    }
  }

  TcpReceiver start(TcpService.Handler newHandler) {
    handler = newHandler;
    checkTimes();
    return new TcpReceiver() {
      @Override
      public void received(byte[] bytes) {
        context.record(connection.route(), Side.CLIENT, bytes);
        proceed(() -> enqueue(bytes));
      }

      @Override
      public void closed() {
        open = false;
        watch.cancel();
        resumption.cancel();
        acceptor.ended(ConsoleSession.this);
        handler.closed();
      }
    };
  }

  /** Takes a step, then starts on the waiting requests for as long as each is answered at once. */
  void proceed(Runnable step) {
    guard(step);
    while (open && (current == null || current.isAnswered()) && !waiting.isEmpty()) {
      Frame frame = waiting.remove();
      waitingBytes -= frame.length();
      Request request = new Request(this, acceptor.storeExecutor(), frame);
      current = request;
      guard(() -> proceedAt(reserve(requests), () -> handler.handle(request)));
    }
  }

  void proceedAt(long time, Runnable step) {
    if (time <= context.scheduler().now()) {
      step.run();
    } else {
      heldBack = step;
      resumption.setAt(time);
    }
  }

  long reserveChat() {
    return reserve(chat);
  }

  private long reserve(Rate rate) {
    long time = Math.max(context.scheduler().now(), rate.allowedAt());
    rate.take(time);
    return time;
  }

  private void guard(Runnable step) {
    try {
      if (open) {
        step.run();
      }
    } catch (RefusedException e) {
      Request refused = requireNonNull(current);
      String line =
          "%s %s refused with %s (%s)"
              .formatted(remote(), refused.verb(), e.getMessage(), e.refusal().words());
      if (SIGN_IN_VERBS.contains(refused.verb())) {
        context
            .log()
            .info(line + (refused.fields().has("NAME") ? " for " + refused.text("NAME", 32) : ""));
      } else {
        context.log().debug(line);
      }
      refused.refuse(e.refusal());
    } catch (MalformedException e) {
      drop(String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      context.log().fault("serving " + remote(), e);
      close();
    }
  }

  private void enqueue(byte[] bytes) {
    splitter.append(bytes);
    for (Optional<Frame> next = splitter.next(); next.isPresent(); next = splitter.next()) {
      // Only a whole frame is a sign of life, so a trickle of bytes holds no line open.
      silentAt = after(SILENCE);
      // An echo is never answered, on whichever tier it turns up.
      if (!next.get().verb().equals("~png") && !next.get().verb().equals("PING")) {
        waiting.add(next.get());
        waitingBytes += next.get().length();
      }
    }
    if (waitingBytes > MAX_WAITING_BYTES) {
      drop("it asks faster than it is answered");
    }
  }

  private void checkTimes() {
    long now = context.scheduler().now();
    if (now >= silentAt) {
      drop("it has gone silent");
    } else if (now >= signInBy) {
      drop("it did not sign in");
    } else {
      if (now >= keepAliveAt) {
        send(Frame.empty(keepAliveVerb));
        keepAliveAt = after(KEEP_ALIVE);
      }
      watch.setAt(Math.min(keepAliveAt, Math.min(silentAt, signInBy)));
    }
  }

  private long after(Duration delay) {
    return context.scheduler().now() + delay.toNanos();
  }
}
