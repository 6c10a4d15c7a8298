package dsotool.emulator.pc.session;

import dsotool.emulator.host.Listing;
import dsotool.emulator.host.RetryingStoreExecutor;
import dsotool.emulator.host.TierContext;
import dsotool.protocol.Address;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.message.Codecs;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.raknet.Connection;
import dsotool.protocol.raknet.Ending;
import dsotool.protocol.raknet.Peer;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.time.Rate;
import dsotool.protocol.time.Scheduler;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.MalformedException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One client on one tier. Its messages are handled one at a time and in order, even across a wait
 * for the store, and a fault in handling them costs only this client.
 */
public final class Session implements Peer {
  private static final int MESSAGES_PER_SECOND = 500;
  private static final int MESSAGE_BURST = 2000;
  private static final int MAX_WAITING = 256;

  /** One for each actor that a map can hold. */
  private static final int MAX_EXPECTED_ANSWERS = 0xFFFF;

  /** The largest that a client has been seen to send is under 1 KiB. */
  private static final int MAX_MESSAGE_BYTES = 16 << 10;

  private static final int MAX_REMARKS = 64;

  private final TierContext context;
  private final RetryingStoreExecutor storeExecutor;
  private final Connection connection;
  private final Rate rate = new Rate(MESSAGES_PER_SECOND, MESSAGE_BURST);
  private final Deque<Bits> waiting = new ArrayDeque<>();
  private final Set<String> remarks = new HashSet<>();
  private final List<Runnable> endActions = new ArrayList<>();
  private Codecs codecs;
  private Consumer<Message> handler = message -> {};
  private Function<String, Optional<Command>> standIns = name -> Optional.empty();
  private int pauses;
  private int expectedAnswers;
  private volatile boolean ended;

  Session(TierContext context, Connection connection, Codecs codecs) {
    this.context = context;
    storeExecutor = new RetryingStoreExecutor(context);
    this.connection = connection;
    this.codecs = codecs;
  }

  public MessageCodec codec() {
    return codecs.fromServer();
  }

  public Address remote() {
    return connection.route().remote();
  }

  /** Where this client reaches a tier, as {@code host:port}. */
  public String addressOf(Listing tier) {
    return context.addresses().nameOf(tier, connection.route(), connection.dialled().ip());
  }

  /** Lets the client send so many messages beyond its limit, because we have asked for them. */
  public void expectAnswers(int count) {
    expectedAnswers = Math.min(MAX_EXPECTED_ANSWERS, expectedAnswers + count);
  }

  /** The bytes that the client has yet to confirm. */
  public int backlog() {
    return connection.backlog();
  }

  public boolean hasEnded() {
    return ended;
  }

  public void handleWith(Consumer<Message> next) {
    handler = next;
  }

  /** Says, by a command's class name, what a malformed one is taken for. */
  public void takeMalformedAs(Function<String, Optional<Command>> next) {
    standIns = next;
  }

  /** Runs when the client leaves or is sent away. */
  public void onEnd(Runnable action) {
    endActions.add(action);
  }

  public void send(Message message) {
    connection.send(codecs.fromServer().encode(message));
  }

  /** Sends one command about nobody in particular. */
  public void send(Command command) {
    // The user's id table may have left it without an id.
    if (codec().canWrite(command)) {
      send(new Message.Single(Addressed.general(command)));
    }
  }

  /** Sends what was encoded with this session's {@link #codec}. */
  public void send(Bits message) {
    connection.send(message);
  }

  /** Sends what is worth nothing once a newer one has arrived, and is never sent again. */
  public void sendSequenced(Message message) {
    connection.send(codecs.fromServer().encode(message), Reliability.UNRELIABLE_SEQUENCED, 0);
  }

  /** Announces the game clock, which is this server's uptime. The client adopts it. */
  public void sendClock() {
    long now = context.scheduler().nowMillis();
    sendSequenced(new Message.Clock(now, now, 0));
  }

  /** Has the store's worker do something. The client's next messages wait until it is done. */
  public <T> void await(Supplier<T> work, Consumer<T> then) {
    pause();
    storeExecutor.run(
        work,
        () -> !ended,
        result -> {
          guard(() -> then.accept(result));
          resume();
        },
        this::fail);
  }

  /** Keeps the client's messages waiting until {@link #resume}. */
  public void pause() {
    pauses++;
  }

  public void resume() {
    pauses--;
    handleWaiting();
  }

  /** An alarm that never rings once the session has ended. */
  public Scheduler.Alarm after(Duration delay, Runnable action) {
    Scheduler.Alarm alarm = context.scheduler().after(delay, () -> guard(action));
    onEnd(alarm::cancel);
    return alarm;
  }

  /** Runs something on this client's behalf; if it fails, only this client is lost. */
  public void guard(Runnable action) {
    if (!ended) {
      try {
        action.run();
      } catch (RuntimeException e) {
        fail(e);
      }
    }
  }

  /** Logs, once for each name, that a message has no answer here. */
  public void ignore(Message message) {
    String name = message.getClass().getSimpleName();
    if (message instanceof Message.Request request) {
      name = codecs.fromClient().nameOf(request.command());
    } else if (message instanceof Message.Unknown unknown) {
      name = String.format("message 0x%02X", unknown.id());
    }
    remark("ignored " + name);
  }

  /** Sends away a client that may not be here. The real service's way of refusing is unknown. */
  public void refuse(String reason) {
    warn("refused: " + reason);
    end();
  }

  public void dismiss(String reason) {
    if (!ended) {
      info("dismissed: " + reason);
      end();
    }
  }

  public void info(String line) {
    context.log().info(remote() + " " + line);
  }

  public void warn(String line) {
    context.log().warn(remote() + " " + line);
  }

  @Override
  public void receive(Bits message) {
    boolean overLimit = !rate.take(context.scheduler().now()) || waiting.size() >= MAX_WAITING;
    if (overLimit && expectedAnswers-- <= 0) {
      refuse("it sends too many messages");
    } else if (message.byteCount() > MAX_MESSAGE_BYTES) {
      remark("ignored a message of over " + MAX_MESSAGE_BYTES + " bytes");
    } else {
      waiting.add(message);
      handleWaiting();
    }
  }

  @Override
  public void closed(Ending ending) {
    if (!ended && !ending.orderly()) {
      info("is gone: " + ending.reason());
    }
    end();
  }

  void speak(Codecs chosen) {
    codecs = chosen;
  }

  private void handleWaiting() {
    while (pauses == 0 && !ended && !waiting.isEmpty()) {
      Bits bits = waiting.remove();
      try {
        Message message = codecs.fromClient().decode(bits);
        guard(() -> handler.accept(message));
      } catch (MalformedException e) {
        codecs
            .fromClient()
            .nameOfRequest(bits)
            .flatMap(standIns)
            .ifPresentOrElse(
                command -> guard(() -> handler.accept(new Message.Request(command))),
                () -> remark("ignored a malformed message: " + e.getMessage()));
      }
    }
  }

  private void remark(String line) {
    if (remarks.size() < MAX_REMARKS && remarks.add(line)) {
      info(line);
    }
  }

  /** Ends the session over a failure of ours or of the store. */
  public void fail(RuntimeException cause) {
    context.log().fault(remote() + " is disconnected", cause);
    end();
  }

  private void end() {
    if (!ended) {
      ended = true;
      connection.close();
      endActions.forEach(Runnable::run);
    }
  }
}
