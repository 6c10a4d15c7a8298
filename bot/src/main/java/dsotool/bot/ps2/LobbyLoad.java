package dsotool.bot.ps2;

import dsotool.bot.ps2.console.Console;
import dsotool.bot.ps2.console.Received;
import dsotool.protocol.time.Agenda;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A crowd that signs in, spreads over rooms and chats, while newcomers keep signing in and leaving.
 * Lines go out on schedule whether or not earlier ones were answered, so a stall hides nothing.
 */
public final class LobbyLoad {
  public static final int ROOM_CAPACITY = 50;

  /** Enough to keep the server's password worker busy, and few enough that none waits long. */
  private static final int SIGN_INS_AT_ONCE = 4;

  private static final Duration GRACE = Duration.ofSeconds(30);

  /**
   * What the crowd does.
   *
   * @param pause between one console's lines
   * @param length of the chat, which starts once all are seated
   * @param newcomersPerSecond who sign in during it, take a seat and leave
   */
  public record Plan(
      int consoles, int rooms, Duration pause, Duration length, double newcomersPerSecond) {}

  /** {@code problem} is the first thing that went wrong, which ends the run. */
  public record Report(int seated, long replies, int newcomers, @Nullable String problem) {}

  private final Paddock paddock;
  private final Plan plan;
  private final LongConsumer latencies;
  private final Agenda agenda;
  private final List<Console> crowd = new ArrayList<>();
  private final Set<Console> visitors = new HashSet<>();
  private final CompletableFuture<Report> outcome = new CompletableFuture<>();
  private int seated;
  private int unanswered;
  private long replies;
  private int newcomers;

  private LobbyLoad(Paddock paddock, Plan plan, LongConsumer latencies) {
    this.paddock = paddock;
    this.plan = plan;
    this.latencies = latencies;
    agenda = paddock.loop().agenda();
  }

  /**
   * Call this from any thread.
   *
   * @param latencies gets, on the loop, the nanoseconds from sending each line to reading its reply
   */
  public static CompletableFuture<Report> start(
      Paddock paddock, Plan plan, LongConsumer latencies) {
    LobbyLoad load = new LobbyLoad(paddock, plan, latencies);
    paddock
        .loop()
        .execute(() -> IntStream.range(0, SIGN_INS_AT_ONCE).forEach(lane -> load.seatNext()));
    return load.outcome;
  }

  private void seatNext() {
    if (crowd.size() == plan.consoles || outcome.isDone()) {
      return;
    }
    Console console = paddock.console(crowd.size() + 1);
    crowd.add(console);
    then(
        seat(console, "C.Crowd" + (crowd.size() % plan.rooms + 1)),
        () -> {
          if (++seated == plan.consoles) {
            startChat();
          }
          seatNext();
        });
  }

  private static CompletableFuture<?> seat(Console console, String room) {
    return console
        .signIn()
        .thenCompose(unused -> console.createRoom(room, "", ROOM_CAPACITY))
        .thenCompose(
            made ->
                made.code().equals("dupl")
                    ? console.move(room, "")
                    : CompletableFuture.completedFuture(made))
        .thenApply(Received::expect);
  }

  private void startChat() {
    long end = agenda.now() + plan.length.toNanos();
    repeat(agenda.now(), plan.pause.toNanos() / plan.consoles, end, 0, this::speak);
    if (plan.newcomersPerSecond > 0) {
      repeat(agenda.now(), (long) (1e9 / plan.newcomersPerSecond), end, 0, this::visit);
    }
    agenda.after(plan.length, () -> awaitAnswers(end + GRACE.toNanos()));
  }

  private void repeat(long time, long interval, long end, long turn, LongConsumer action) {
    if (time < end && !outcome.isDone()) {
      action.accept(turn);
      agenda
          .alarm(() -> repeat(time + interval, interval, end, turn + 1, action))
          .setAt(time + interval);
    }
  }

  private void speak(long turn) {
    long sent = agenda.now();
    unanswered++;
    then(
        crowd
            .get((int) (turn % crowd.size()))
            .say("Line " + turn + ": anyone for a race at Daytona?"),
        () -> {
          unanswered--;
          replies++;
          latencies.accept(agenda.now() - sent);
        });
  }

  private void visit(long turn) {
    Console console = paddock.console(plan.consoles + 1 + (int) turn);
    visitors.add(console);
    then(
        console
            .signIn()
            .thenCompose(unused -> console.move("E.East", ""))
            .thenApply(Received::expect),
        () -> {
          newcomers++;
          visitors.remove(console);
          console.switchOff();
        });
  }

  private void awaitAnswers(long deadline) {
    if (unanswered == 0 && visitors.isEmpty()) {
      finish(crowd.stream().flatMap(each -> each.trouble().stream()).findFirst().orElse(null));
    } else if (agenda.now() > deadline) {
      finish(unanswered + " lines and " + visitors.size() + " sign-ins were never answered");
    } else if (!outcome.isDone()) {
      agenda.after(Duration.ofMillis(10), () -> awaitAnswers(deadline));
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The last stage takes every failure.
  private void then(CompletableFuture<?> request, Runnable next) {
    request
        .thenRun(next)
        .exceptionally(
            failure -> {
              finish(Awaited.problemOf(failure));
              return null;
            });
  }

  private void finish(@Nullable String problem) {
    crowd.forEach(Console::switchOff);
    visitors.forEach(Console::switchOff);
    outcome.complete(new Report(seated, replies, newcomers, problem));
  }
}
