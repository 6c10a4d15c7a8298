package dsotool.net.real;

import dsotool.net.Loop;
import dsotool.net.TcpConnection;
import dsotool.net.TcpPort;
import dsotool.net.TcpReceiver;
import dsotool.net.UdpPort;
import dsotool.protocol.Address;
import dsotool.protocol.time.Rate;
import dsotool.protocol.time.Scheduler;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Drives an scheduler from one Netty event loop. */
final class RealLoop implements Loop {
  private static final Logger LOG = LoggerFactory.getLogger(RealLoop.class);

  private final Scheduler scheduler = new Scheduler();
  private final EventLoopGroup group;
  private final EventLoop eventLoop;
  private final LongSupplier clock;
  private final Set<Channel> unflushed = new LinkedHashSet<>();
  private final Rate faultReports = new Rate(1, 10);
  private @Nullable Future<?> timer;
  private long timerDeadline = Scheduler.NEVER;

  RealLoop(String name, LongSupplier clock) {
    this.clock = clock;
    group =
        new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory(name, /* daemon= */ true), Transport.ioHandlers());
    eventLoop = group.next();
  }

  @Override
  public Scheduler scheduler() {
    return scheduler;
  }

  @Override
  public void execute(Runnable task) {
    try {
      eventLoop.execute(
          () -> {
            input(task);
            settle();
          });
    } catch (RejectedExecutionException closed) {
      LOG.debug("a task came after its loop had closed");
    }
  }

  @Override
  public <T> T call(Supplier<T> task) {
    if (eventLoop.inEventLoop()) {
      return task.get();
    }
    return eventLoop
        .submit(
            () -> {
              scheduler.advanceTo(clock.getAsLong());
              try {
                return task.get();
              } finally {
                settle();
              }
            })
        .syncUninterruptibly()
        .getNow();
  }

  @Override
  public UdpPort bindUdp(Address local, Set<Integer> replyFrom) {
    return new RealUdpPort(this, local, replyFrom);
  }

  @Override
  public TcpPort listenTcp(Address local, Function<TcpConnection, TcpReceiver> accepted) {
    return new RealTcpPort(this, local, accepted);
  }

  @Override
  public void connectTcp(
      int localIp,
      Address remote,
      Function<TcpConnection, TcpReceiver> connected,
      Consumer<String> failed) {
    execute(() -> RealTcpConnection.dial(this, localIp, remote, connected, failed));
  }

  EventLoop eventLoop() {
    return eventLoop;
  }

  /** Hands something to the core. A fault there must not stop the thread that everyone shares. */
  void input(Runnable handling) {
    scheduler.advanceTo(clock.getAsLong());
    try {
      handling.run();
    } catch (RuntimeException e) {
      if (faultReports.take(scheduler.now())) {
        LOG.error("internal error: {}", e.toString());
        LOG.debug("its stack trace", e);
      }
    }
  }

  /** Writes are gathered, so that one system call can carry many. */
  void flushLater(Channel channel) {
    unflushed.add(channel);
  }

  /** Runs what is due, sends what that wrote, and sets the timer for what comes next. */
  void settle() {
    input(scheduler::runDue);
    while (!unflushed.isEmpty()) {
      Channel channel = unflushed.iterator().next();
      unflushed.remove(channel);
      channel.flush();
    }
    long deadline = scheduler.nextDeadline();
    if (deadline < timerDeadline && !eventLoop.isShuttingDown()) {
      if (timer != null) {
        timer.cancel(false);
      }
      timerDeadline = deadline;
      timer = eventLoop.schedule(this::ring, deadline - clock.getAsLong(), TimeUnit.NANOSECONDS);
    }
  }

  void close() {
    group.shutdownGracefully(0, 2, TimeUnit.SECONDS).awaitUninterruptibly();
  }

  private void ring() {
    timer = null;
    timerDeadline = Scheduler.NEVER;
    settle();
  }
}
