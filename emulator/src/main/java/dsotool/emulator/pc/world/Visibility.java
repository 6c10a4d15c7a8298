package dsotool.emulator.pc.world;

import dsotool.emulator.pc.world.rule.Rules;
import java.util.BitSet;

/** Keeps each player's view up to date, so that a player hears only of what is near. */
final class Visibility {
  /** Players take turns, so that the work is spread over this many ticks. */
  private static final int PERIOD = 10;

  private final MapState state;

  /** The slots of the actors that the looking player has in view already. */
  private final BitSet seen = new BitSet();

  Visibility(MapState state) {
    this.state = state;
  }

  void tick() {
    for (int i = Math.floorMod(state.tick(), PERIOD); i < state.players.size(); i += PERIOD) {
      look(state.players.get(i));
    }
  }

  void forget(Player player) {
    while (player.inView.size() > 0) {
      player.inView.get(0).end();
    }
  }

  private void look(Player player) {
    seen.clear();
    for (int i = player.inView.size() - 1; i >= 0; i--) {
      int id = player.inView.id(i);
      if (state.positions.isWithin(id, player.position, Rules.SIGHT_LOST)) {
        seen.set(ActorIds.slotOf(id));
      } else {
        Subscription subscription = player.inView.get(i);
        subscription.end();
        subscription.listener().lost();
      }
    }
    state.coarse.visit(
        player.position,
        Rules.SIGHT,
        (id, actor) -> {
          if (!seen.get(ActorIds.slotOf(id)) && actor.isAlive()) {
            new Subscription(player, actor, player.view.noticed(actor)).begin();
          }
          return true;
        });
  }
}
