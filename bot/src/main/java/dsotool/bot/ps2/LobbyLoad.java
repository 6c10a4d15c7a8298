package dsotool.bot.ps2;

import dsotool.bot.ps2.console.Console;
import dsotool.bot.ps2.console.ReceivedFrame;
import dsotool.protocol.time.Scheduler;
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

  private final ConsoleFactory consoles;
  private final Plan plan;
  private final LongConsumer latencies;
  private final Scheduler scheduler;
  private final List<Console> crowd = new ArrayList<>();
  private final Set<Console> visitors = new HashSet<>();
  private final CompletableFuture<Report> outcome = new CompletableFuture<>();
  private int seated;
  private int unanswered;
  private long replies;
  private int newcomers;

  private LobbyLoad(ConsoleFactory consoles, Plan plan, LongConsumer latencies) {
    this.consoles = consoles;
    this.plan = plan;
    this.latencies = latencies;
    scheduler = consoles.loop().scheduler();
  }

  /**
   * Call this from any thread.
   *
   * @param latencies gets, on the loop, the nanoseconds from sending each line to reading its reply
   */
  public static CompletableFuture<Report> start(
      ConsoleFactory consoles, Plan plan, LongConsumer latencies) {
    LobbyLoad load = new LobbyLoad(consoles, plan, latencies);
    consoles
        .loop()
        .execute(() -> IntStream.range(0, SIGN_INS_AT_ONCE).forEach(lane -> load.seatNext()));
    return load.outcome;
  }

  private void seatNext() {
    if (crowd.size() == plan.consoles || outcome.isDone()) {
      return;
    }
    Console console = consoles.console(crowd.size() + 1);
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
        .thenApply(ReceivedFrame::expect);
  }

  private void startChat() {
    long end = scheduler.now() + plan.length.toNanos();
    repeat(scheduler.now(), plan.pause.toNanos() / plan.consoles, end, 0, this::speak);
    if (plan.newcomersPerSecond > 0) {
      repeat(scheduler.now(), (long) (1e9 / plan.newcomersPerSecond), end, 0, this::visit);
    }
    scheduler.after(plan.length, () -> awaitAnswers(end + GRACE.toNanos()));
  }

  private void repeat(long time, long interval, long end, long turn, LongConsumer action) {
    if (time < end && !outcome.isDone()) {
      action.accept(turn);
      scheduler
          .alarm(() -> repeat(time + interval, interval, end, turn + 1, action))
          .setAt(time + interval);
    }
  }

  private void speak(long turn) {
    long sent = scheduler.now();
    unanswered++;
    then(
        crowd
            .get((int) (turn % crowd.size()))
            .say("Line " + turn + ": anyone for a race at Daytona?"),
        () -> {
          unanswered--;
          replies++;
          latencies.accept(scheduler.now() - sent);
        });
  }

  private void visit(long turn) {
    Console console = consoles.console(plan.consoles + 1 + (int) turn);
    visitors.add(console);
    then(
        console
            .signIn()
            .thenCompose(unused -> console.move("E.East", ""))
            .thenApply(ReceivedFrame::expect),
        () -> {
          newcomers++;
          visitors.remove(console);
          console.switchOff();
        });
  }

  private void awaitAnswers(long deadline) {
    if (unanswered == 0 && visitors.isEmpty()) {
      finish(crowd.stream().flatMap(each -> each.trouble().stream()).findFirst().orElse(null));
    } else if (scheduler.now() > deadline) {
      finish(unanswered + " lines and " + visitors.size() + " sign-ins were never answered");
    } else if (!outcome.isDone()) {
      scheduler.after(Duration.ofMillis(10), () -> awaitAnswers(deadline));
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
