package dsotool.emulator;

import dsotool.emulator.console.PlayerName;
import dsotool.emulator.host.Game;
import dsotool.emulator.pc.map.WorldStatus;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How one process is doing.
 *
 * @param queues each worker's unfinished tasks
 */
public record ServerStatus(
    long pid,
    long uptimeSeconds,
    List<TierLoad> tiers,
    List<PlayerName> players,
    List<WorldStatus.Instance> instances,
    List<WorldStatus.Ticks> ticks,
    Map<String, Integer> queues,
    StoreState store) {

  /** {@code backlogBytes} wait for its clients to take them. */
  public record TierLoad(String tier, String address, int connections, long backlogBytes) {}

  public record StoreState(
      String file, long bytes, @Nullable String failure, @Nullable String lastBackup) {}

  /** The answer to the console's {@code status}. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    Duration up = Duration.ofSeconds(uptimeSeconds);
    lines.add(
        "process %d, up for %d h %d min %d s"
            .formatted(pid, up.toHours(), up.toMinutesPart(), up.toSecondsPart()));
    for (TierLoad each : tiers) {
      lines.add(
          "tier %s on %s: %d connected, %d bytes waiting"
              .formatted(each.tier, each.address, each.connections, each.backlogBytes));
    }
    lines.add(
        "players: %d in the PC world, %d in the PS2 lobby"
            .formatted(count(Game.PC), count(Game.PS2)));
    for (WorldStatus.Instance each : instances) {
      lines.add(
          "instance %s, difficulty %d: %d playing, %d creatures"
              .formatted(each.map(), each.difficulty(), each.players(), each.creatures()));
    }
    for (WorldStatus.Ticks each : ticks) {
      lines.add(
          each.count() == 0
              ? "ticks: none yet"
              : "ticks: mean %.2f ms, p99 %.2f ms, longest %.2f ms, of the last %d"
                  .formatted(each.meanMillis(), each.p99Millis(), each.maxMillis(), each.count()));
    }
    lines.add(
        queues.entrySet().stream()
            .map(queue -> queue.getKey() + " " + queue.getValue())
            .collect(Collectors.joining(", ", "queues: ", "")));
    lines.add("store: %s, %d KiB".formatted(store.file, store.bytes >> 10));
    lines.add("last daily backup: " + Objects.requireNonNullElse(store.lastBackup, "none"));
    if (store.failure != null) {
      lines.add("the store is failing: " + store.failure);
    }
    return lines;
  }

  private long count(Game game) {
    return players.stream().filter(player -> player.mayBeIn(game.id())).count();
  }
}
