package dsotool.bot.replay;

import dsotool.protocol.Address;
import java.time.Duration;
import java.util.Map;

/**
 * How a capture is replayed.
 *
 * @param entrances where to dial the tiers that no handoff names: login, chat and directory
 * @param patience how much later than in the recording an answer may come
 * @param fast whether to leave out the recorded client's pauses
 * @param limit when to stop, however much of the capture is left
 */
public record ReplaySettings(
    Map<String, Address> entrances, Duration patience, boolean fast, Duration limit) {

  public ReplaySettings {
    if (!entrances.values().stream().allMatch(Address::isLoopback)) {
      throw new IllegalArgumentException("a replay goes to loopback only");
    }
    entrances = Map.copyOf(entrances);
  }
}
