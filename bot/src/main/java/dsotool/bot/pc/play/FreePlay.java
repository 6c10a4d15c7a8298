package dsotool.bot.pc.play;

import static java.util.Objects.requireNonNull;

import dsotool.bot.pc.PcClient;
import dsotool.db.ground.Terrain;
import dsotool.db.map.Point;
import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * What {@code bot pc} does: enter, walk, roam and fight for a time, and take some exits, clearing
 * each map if asked to.
 */
public final class FreePlay {
  private static final double ROAMING = 8;

  private final Bot bot;
  private final RandomGenerator random;

  private @Nullable Point home;
  private @Nullable Point goal;

  private FreePlay(Bot bot, RandomGenerator random) {
    this.bot = bot;
    this.random = random;
  }

  /** With a {@code home}, the bot first goes there: that is how a load is spread over a map. */
  public static CompletableFuture<Bot.Report> start(
      Bot bot,
      Duration delay,
      Duration length,
      boolean clears,
      int exits,
      RandomGenerator random,
      @Nullable Point home) {
    FreePlay outing = new FreePlay(bot, random);
    Scheduler clock = bot.loop.scheduler();
    AtomicLong end = new AtomicLong();
    bot.enter();
    bot.walk(random.nextBoolean() ? 3 : -3);
    bot.script
        .then(
            () -> {
              end.set(clock.now() + length.toNanos());
              outing.settle(home);
            })
        .until(
            "play",
            length.plusMinutes(1),
            () -> {
              if (clock.now() >= end.get()) {
                return true;
              }
              outing.frame();
              return false;
            });
    if (clears) {
      bot.clearMap();
    }
    for (int i = 0; i < exits; i++) {
      bot.takeExit();
      if (clears) {
        bot.clearMap();
      }
    }
    return bot.run(delay);
  }

  /** What {@code bot pc --quests} does instead: enter, and play every quest that it can get. */
  public static CompletableFuture<Bot.Report> startQuests(
      Bot bot, Duration delay, QuestGuide guide) {
    bot.enter();
    bot.playQuests(guide, quest -> true);
    return bot.run(delay);
  }

  private void settle(@Nullable Point chosen) {
    PcClient client = bot.input.client();
    // With a mesh the server would put it back, so there it walks.
    if (chosen != null && bot.input.world().terrain() instanceof Terrain.Open) {
      client.send(bot.input.world().moveTo(chosen, client.tick()));
    }
    home =
        chosen != null
            ? bot.input.world().terrain().nearest(chosen)
            : bot.input.world().self().position();
  }

  private void frame() {
    if (!bot.hunt() && (goal == null || bot.input.runTo(goal, 0))) {
      Point centre = requireNonNull(home);
      goal =
          bot.input
              .world()
              .terrain()
              .walk(
                  centre,
                  new Point(
                      centre.x() + (float) random.nextDouble(-ROAMING, ROAMING),
                      centre.y(),
                      centre.z() + (float) random.nextDouble(-ROAMING, ROAMING)));
    }
  }
}
