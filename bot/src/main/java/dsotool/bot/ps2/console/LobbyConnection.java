package dsotool.bot.ps2.console;

import dsotool.bot.Violation;
import dsotool.net.Loop;
import dsotool.net.TcpConnection;
import dsotool.net.TcpReceiver;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.FrameSplitter;
import dsotool.protocol.time.Scheduler;
import dsotool.protocol.wire.MalformedException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** One TCP connection of a console. It matches each reply to the oldest request, by verb alone. */
final class LobbyConnection implements TcpReceiver {
  private static final Duration SILENCE = Duration.ofMinutes(1);
  private static final Set<String> BUDDY_PUSHES = Set.of("ROST", "PGET", "RECV", "ADMN");

  private record Pending(String verb, CompletableFuture<ReceivedFrame> reply) {}

  /** What a connection needs of its console. {@code trouble} is told what would end the session. */
  record Plug(Loop loop, int ip, Consumer<String> trouble) {}

  private final Plug plug;
  private final TcpConnection connection;
  private final String keepAliveVerb;
  private final Consumer<ReceivedFrame> pushes;
  private final FrameSplitter splitter = new FrameSplitter();
  private final Queue<Pending> pending = new ArrayDeque<>();
  private final Scheduler.Alarm silence;
  private boolean open = true;

  private LobbyConnection(
      Plug plug, TcpConnection connection, String keepAliveVerb, Consumer<ReceivedFrame> pushes) {
    this.plug = plug;
    this.connection = connection;
    this.keepAliveVerb = keepAliveVerb;
    this.pushes = pushes;
    silence = plug.loop.scheduler().after(SILENCE, () -> fail("the server was silent for 60 s"));
  }

  static CompletableFuture<LobbyConnection> dial(
      Plug plug, Address server, String keepAliveVerb, Consumer<ReceivedFrame> pushes) {
    CompletableFuture<LobbyConnection> dialled = new CompletableFuture<>();
    plug.loop.connectTcp(
        plug.ip,
        server,
        connection -> {
          LobbyConnection wire = new LobbyConnection(plug, connection, keepAliveVerb, pushes);
          dialled.complete(wire);
          return wire;
        },
        reason ->
            dialled.completeExceptionally(
                new Violation(
                    "no connection to "
                        + server
                        + " ("
                        + reason
                        + "). Is 'dso-tool serve' running there?")));
    return dialled;
  }

  Address local() {
    return connection.route().local();
  }

  /** What is chained to the reply runs before any frame that follows it. */
  CompletableFuture<ReceivedFrame> ask(Frame request) {
    Pending asked = new Pending(request.verb(), new CompletableFuture<>());
    pending.add(asked);
    connection.send(request.toBytes());
    return asked.reply;
  }

  /** For a request whose reply the game does not wait for, and throws away. */
  void tell(Frame request) {
    pending.add(new Pending(request.verb(), new CompletableFuture<>()));
    connection.send(request.toBytes());
  }

  void hangUp() {
    open = false;
    silence.cancel();
    connection.close();
  }

  @Override
  public void received(byte[] bytes) {
    splitter.append(bytes);
    try {
      for (Optional<Frame> next = splitter.next();
          open && next.isPresent();
          next = splitter.next()) {
        silence.setAfter(SILENCE);
        take(next.get());
      }
    } catch (Violation | MalformedException e) {
      fail(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void closed() {
    fail("the server closed the connection");
  }

  private void take(Frame frame) {
    Violation.unless(
        frame.body().isEmpty() || frame.body().endsWith("\0"),
        () -> frame + " lacks its closing NUL, so the game loses a character");
    Violation.unless(!frame.code().equals("auth"), () -> frame + " ends the session");
    if (frame.verb().equals(keepAliveVerb)) {
      connection.send(frame.toBytes());
    } else if (frame.verb().startsWith("+") || BUDDY_PUSHES.contains(frame.verb())) {
      pushes.accept(ReceivedFrame.of(frame));
    } else {
      Pending oldest = pending.peek();
      if (oldest == null || !oldest.verb.equals(frame.verb())) {
        throw new Violation(
            frame + " came when " + (oldest == null ? "nothing" : oldest.verb) + " was due");
      }
      pending.remove().reply.complete(ReceivedFrame.of(frame));
    }
  }

  private void fail(String problem) {
    if (open) {
      hangUp();
      plug.trouble.accept(problem);
      pending.forEach(each -> each.reply.completeExceptionally(new Violation(problem)));
    }
  }
}
