package dsotool.emulator.pc.social;

import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.key.Key;
import dsotool.protocol.pc.value.Ticks;
import dsotool.protocol.time.Rate;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;

/** How often a player may make the requests that reach the store, or other players. */
public enum Allowance {
  REQUESTS(5, 30),
  INVITATIONS(0.2, 10),
  SEARCHES(1, 5);

  private static final Key<Map<Allowance, Rate>> KEY = new Key<>("allowances");

  private final double perSecond;
  private final int burst;

  Allowance(double perSecond, int burst) {
    this.perSecond = perSecond;
    this.burst = burst;
  }

  /** Counts one, if it is allowed now. */
  public boolean take(Player player) {
    return player
        .attachments()
        .get(KEY, () -> new EnumMap<>(Allowance.class))
        .computeIfAbsent(this, unused -> new Rate(perSecond, burst))
        .take(Duration.ofMillis((long) player.map().tick() * Ticks.MILLIS).toNanos());
  }
}
