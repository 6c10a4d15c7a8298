package dsotool.emulator.pc.features.triggers;

import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.key.Key;
import java.util.HashMap;
import java.util.Map;

/** Bounds the rules that set each other off. What is over the bound does not happen. */
final class TriggerBudget {
  static final int MAX_DEPTH = 8;
  static final int MAX_FOR_EACH_ACTOR_AND_TICK = 32;

  private static final Key<TriggerBudget> KEY = new Key<>("trigger budget");

  private final Map<Integer, Integer> spent = new HashMap<>();
  private int tick;
  private int depth;

  private TriggerBudget() {}

  static void spend(Actor actor, Runnable firing) {
    TriggerBudget budget = actor.map().attachments().get(KEY, TriggerBudget::new);
    if (budget.tick != actor.map().tick()) {
      budget.tick = actor.map().tick();
      budget.spent.clear();
    }
    if (budget.depth < MAX_DEPTH
        && budget.spent.merge(actor.id(), 1, Integer::sum) <= MAX_FOR_EACH_ACTOR_AND_TICK) {
      budget.depth++;
      try {
        firing.run();
      } finally {
        budget.depth--;
      }
    }
  }
}
