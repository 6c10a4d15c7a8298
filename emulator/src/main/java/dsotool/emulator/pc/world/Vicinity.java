package dsotool.emulator.pc.world;

import dsotool.emulator.pc.world.rule.Rules;

/** Keeps each player's view up to date, so that a player hears only of what is near. */
final class Vicinity {
  /** Players take turns, so that the work is spread over this many ticks. */
  private static final int PERIOD = 10;

  private final Scene scene;
  private long looks;

  Vicinity(Scene scene) {
    this.scene = scene;
  }

  void tick() {
    for (int i = Math.floorMod(scene.tick(), PERIOD); i < scene.players.size(); i += PERIOD) {
      look(scene.players.get(i));
    }
  }

  void forget(Player player) {
    player.inView.forEach(watch -> watch.removeFrom(watch.actor().watches));
    player.inView.clear();
  }

  private void look(Player player) {
    // What is in view already is stamped with this look, and so told from what is new.
    long look = ++looks;
    player.lastLook = look;
    player.inView.removeIf(watch -> {
      Actor actor = watch.actor();
      actor.lastLook = look;
      boolean gone = actor.position.distanceTo(player.position) > Rules.SIGHT_LOST;
      if (gone) {
        watch.removeFrom(actor.watches);
        watch.watcher().lost();
      }
      return gone;
    });
    scene.coarse.visit(player.position, Rules.SIGHT, actor -> {
      if (actor.lastLook != look && actor.isAlive()) {
        Watch watch = new Watch(player, actor, player.onlooker.noticed(actor));
        player.inView.add(watch);
        actor.watches.add(watch);
      }
      return true;
    });
  }
}
