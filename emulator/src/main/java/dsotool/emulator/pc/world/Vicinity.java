package dsotool.emulator.pc.world;

import dsotool.emulator.pc.world.rule.Rules;
import java.util.Iterator;

/** Keeps each player's view up to date, so that a player hears only of what is near. */
final class Vicinity {
  /** Players take turns, so that the work is spread over this many ticks. */
  private static final int PERIOD = 8;

  private final Scene scene;

  Vicinity(Scene scene) {
    this.scene = scene;
  }

  void tick() {
    for (Player player : scene.players) {
      if ((player.id + scene.tick()) % PERIOD == 0) {
        look(player);
      }
    }
  }

  void look(Player player) {
    for (Iterator<Actor> seen = player.inView.iterator(); seen.hasNext(); ) {
      Actor actor = seen.next();
      if (actor.position.distanceTo(player.position) > Rules.SIGHT_LOST) {
        seen.remove();
        actor.watchers.remove(player);
        player.onlooker.lost(actor);
      }
    }
    scene.coarse.visit(
        player.position,
        Rules.SIGHT,
        actor -> {
          if (actor != player && actor.isAlive() && player.inView.add(actor)) {
            actor.watchers.add(player);
            player.onlooker.noticed(actor);
          }
          return true;
        });
  }

  void forget(Player player) {
    player.inView.forEach(actor -> actor.watchers.remove(player));
    player.inView.clear();
  }
}
