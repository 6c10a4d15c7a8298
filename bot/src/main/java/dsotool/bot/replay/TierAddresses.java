package dsotool.bot.replay;

import dsotool.bot.replay.role.Role;
import dsotool.protocol.Address;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Where each tier is, as the user and the live server's handoffs have said. Never off loopback. */
final class TierAddresses {
  private static final int MAX_WAITING = 64;

  private final Map<String, Deque<Address>> handoffs = new HashMap<>();
  private final Map<String, Address> known;
  private final Set<String> notes;

  TierAddresses(Map<String, Address> entrances, Set<String> notes) {
    known = new HashMap<>(entrances);
    this.notes = notes;
  }

  void add(Role.Handoff handoff) {
    Optional<Address> target = Loopback.parse(handoff.target());
    if (target.isEmpty()) {
      notes.add(
          "The server's handoff to the "
              + handoff.tier()
              + " tier is not to loopback, so it was not followed.");
      return;
    }
    Deque<Address> waiting = handoffs.computeIfAbsent(handoff.tier(), tier -> new ArrayDeque<>());
    if (waiting.size() < MAX_WAITING) {
      waiting.add(target.get());
    }
  }

  /** The oldest handoff to the tier that is unused, or else wherever the tier was last. */
  Optional<Address> take(String tier) {
    Address next = handoffs.getOrDefault(tier, new ArrayDeque<>()).poll();
    if (next != null) {
      known.put(tier, next);
    }
    return Optional.ofNullable(known.get(tier));
  }
}
