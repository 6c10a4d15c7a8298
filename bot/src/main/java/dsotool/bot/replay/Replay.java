package dsotool.bot.replay;

import static java.util.Objects.requireNonNull;

import dsotool.bot.replay.pc.PcRole;
import dsotool.bot.replay.ps2.Ps2Role;
import dsotool.bot.replay.role.LiveConnection;
import dsotool.bot.replay.role.Role;
import dsotool.captures.CaptureException;
import dsotool.captures.Payload;
import dsotool.captures.decode.Capture;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Game;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Observer;
import dsotool.captures.traffic.Part;
import dsotool.net.Loop;
import dsotool.net.Network;
import dsotool.protocol.Address;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Walks a capture in order. Where the client spoke, it says the same; where the server spoke, it
 * waits for the live one to do so. One walk for all connections keeps cause before effect between
 * players.
 */
public final class Replay {
  private static final int MAX_CONNECTIONS = 1000;

  /** Before a connection is closed, for answers that the recording did not have. */
  private static final Duration LINGER = Duration.ofMillis(50);

  /** For what the live server may never send. */
  private static final Duration BRIEF_WAIT = Duration.ofSeconds(1);

  private static final Duration DIAL_PATIENCE = Duration.ofSeconds(3);
  private static final Set<String> ENTRANCES = Set.of("login", "chat", "directory");

  /**
   * How much was played.
   *
   * @param played how many connections were opened
   * @param notes what could not be played, and why
   */
  public record Outcome(int played, long sent, List<String> notes) {}

  private final Set<String> notes = new LinkedHashSet<>();
  private final Map<Game, Role> roles;
  private final Map<String, ReplayedConnection> seats = new HashMap<>();
  private final Map<Integer, Long> messagesLeft = new HashMap<>();
  private final Map<Integer, Boolean> isCompared = new HashMap<>();
  private final Set<Address> silent = new HashSet<>();
  private final Network network;
  private final Loop loop;
  private final Capture capture;
  private final ReplaySettings settings;
  private final TierAddresses routes;
  private final LiveTraffic live;
  private final Pace pace;
  private final Instant end;
  private long sent;

  /** {@code answers} hears the live side as messages, and {@code witness} as payloads. */
  public Replay(
      Network network,
      Capture capture,
      ReplaySettings settings,
      Observer answers,
      Consumer<Payload> witness) {
    this.network = network;
    this.capture = capture;
    this.settings = settings;
    Instant start = network.calendar().instant();
    loop = network.newLoop("replay");
    roles = Map.of(Game.PC, new PcRole(start.toEpochMilli(), notes::add), Game.PS2, new Ps2Role());
    routes = new TierAddresses(settings.entrances(), notes);
    pace = new Pace(start);
    end = start.plus(settings.limit());
    live = new LiveTraffic(capture.builds(), answers.precededBy(this::hear), witness);
  }

  /** Call this once. {@code recorded} hears the part of the capture that the replay stands for. */
  public Outcome run(Observer recorded) throws IOException {
    if (!capture.canBeReadTwice()) {
      throw new CaptureException(
          "a replay reads its input twice. Save " + capture.source() + " as a file first.");
    }
    capture.readTraffic(this::count, capture.buildFinder());
    new Capture(capture.source(), capture.builds(), repeated -> {}).read(recorded.only(this::play));
    seats.values().forEach(this::close);
    live.finish();
    if (live.overflowed()) {
      notes.add("The server sent more than could be read, so some answers are missing.");
    }
    return new Outcome(seats.size(), sent, List.copyOf(notes));
  }

  /**
   * A capture does not say when a TCP connection closed, so each is closed after its last message.
   */
  private void count(Captured message) {
    messagesLeft.merge(message.conversation().number(), 1L, Long::sum);
    if (messagesLeft.size() > MAX_CONNECTIONS) {
      throw new CaptureException(
          capture.source()
              + " has over "
              + MAX_CONNECTIONS
              + " connections. Replay a shorter one.");
    }
  }

  /** Whether the message is one that the live side is to be compared with. */
  private boolean play(Captured message) {
    if (now().isAfter(end)) {
      notes.add(
          "The replay stopped after "
              + settings.limit().toSeconds()
              + " s; --seconds allows more.");
      return false;
    }
    Conversation connection = message.conversation();
    if (message.layer() == Layer.GAME && !isCompared.containsKey(connection.number())) {
      isCompared.put(connection.number(), open(message));
    }
    ReplayedConnection seat = seats.get(nameOf(connection));
    if (seat != null && message.from() == Side.CLIENT) {
      say(seat, message);
    } else if (seat != null && message.layer() == Layer.GAME) {
      listen(seat, message);
    }
    if (messagesLeft.merge(connection.number(), -1L, Long::sum) == 0 && seat != null) {
      close(seat);
    }
    return isCompared.getOrDefault(connection.number(), false);
  }

  /** False if the connection is left out for a reason that is not the server's. */
  private boolean open(Captured first) {
    Conversation connection = first.conversation();
    String tier = connection.tier();
    Role role = requireNonNull(roles.get(connection.game()));
    if (!role.isOpening(first, first.read().parts().get(0))) {
      notes.add("The capture lacks the start of " + connection + ", so it was left out.");
      return false;
    }
    live.drain();
    Address server = routes.take(tier).orElse(null);
    if (server == null) {
      boolean entrance = ENTRANCES.contains(tier);
      notes.add(
          entrance
              ? "The "
                  + tier
                  + " tier was left out; --tier "
                  + tier
                  + "=HOST:PORT says where it is."
              : "No handoff led to the " + tier + " tier.");
      return !entrance;
    }
    if (!silent.contains(server)) {
      dial(role, connection, server);
    }
    return true;
  }

  private void dial(Role role, Conversation connection, Address server) {
    String name = nameOf(connection);
    BiConsumer<Side, byte[]> tap =
        (from, bytes) ->
            live.add(
                new Payload(
                    ChronoUnit.MICROS.between(Instant.EPOCH, now()),
                    role.protocol(),
                    name,
                    server.port(),
                    from,
                    Bits.of(bytes)));
    LiveConnection line = loop.call(() -> role.dial(loop, server, tap));
    seats.put(name, new ReplayedConnection(connection, role, line));
    await(() -> line.state() != LiveConnection.State.DIALLING, now().plus(DIAL_PATIENCE));
    if (line.state() != LiveConnection.State.OPEN) {
      loop.execute(line::close);
      seats.remove(name);
      silent.add(server);
      notes.add(
          "Nothing answers at "
              + server
              + ", where the "
              + connection.tier()
              + " tier should be. Start 'dso-tool serve', or "
              + (ENTRANCES.contains(connection.tier())
                  ? "say where it is with --tier " + connection.tier() + "=HOST:PORT."
                  : "check the --advertise of the server that named that address."));
    }
  }

  private void say(ReplayedConnection seat, Captured message) {
    boolean isTheGames = message.layer() == Layer.GAME || message.layer() == Layer.TIMER;
    if (!isTheGames || seat.line().state() != LiveConnection.State.OPEN) {
      return;
    }
    if (!settings.fast()) {
      await(() -> false, pace.due(message));
    }
    Part part = message.read().parts().get(0);
    await(() -> seat.role().isReady(message, part), now().plus(lengthOf(Role.Wait.BRIEFLY)));
    Bits renewed = seat.role().renew(message, part);
    loop.execute(() -> seat.line().send(renewed));
    pace.sent(message, now());
    sent++;
  }

  private void listen(ReplayedConnection seat, Captured message) {
    for (Part part : message.read().parts()) {
      seat.role().seeRecorded(seat.recorded(), part);
      Role.Wait wait = seat.role().waitFor(message, part);
      if (wait != Role.Wait.NOT_AT_ALL) {
        await(
            () -> seat.has(part.name()) || seat.line().state() == LiveConnection.State.OVER,
            pace.due(message).plus(lengthOf(wait)));
        seat.claim(part.name())
            .ifPresent(answer -> seat.role().learn(message.conversation(), part, answer));
      }
    }
  }

  private Duration lengthOf(Role.Wait wait) {
    return wait == Role.Wait.PATIENTLY
        ? settings.patience()
        : Collections.min(List.of(BRIEF_WAIT, settings.patience()));
  }

  private void hear(Captured answer) {
    ReplayedConnection seat = seats.get(answer.conversation().name());
    if (seat == null || answer.from() != Side.SERVER || answer.layer() != Layer.GAME) {
      return;
    }
    for (Part part : answer.read().parts()) {
      seat.role().handoffIn(part).ifPresent(routes::add);
      seat.role().seeLive(seat.recorded(), part);
      if (seat.role().waitFor(answer, part) != Role.Wait.NOT_AT_ALL) {
        seat.offer(part);
      }
    }
  }

  private void close(ReplayedConnection seat) {
    LiveConnection line = seat.line();
    if (line.state() != LiveConnection.State.OVER) {
      await(() -> false, now().plus(LINGER));
      loop.execute(line::close);
      await(() -> line.state() == LiveConnection.State.OVER, now().plus(DIAL_PATIENCE));
    }
  }

  /**
   * Reads the live side until the condition holds, the deadline passes, or the replay's time is up.
   */
  private void await(BooleanSupplier condition, Instant deadline) {
    Duration left = Duration.between(now(), Collections.min(List.of(deadline, end)));
    network.runUntil(
        () -> {
          live.drain();
          boolean met = condition.getAsBoolean();
          // A line may have closed just now, and what came before that must still be read.
          live.drain();
          return met;
        },
        left.isNegative() ? Duration.ZERO : left);
  }

  private Instant now() {
    return network.calendar().instant();
  }

  private static String nameOf(Conversation recorded) {
    return "replay:" + recorded.number();
  }
}
