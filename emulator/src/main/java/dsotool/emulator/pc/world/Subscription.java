package dsotool.emulator.pc.world;

/** One player's eye on one actor. Both hold it, so that news needs no look-up. */
record Subscription(Player player, Actor actor, ActorListener watcher) {
  void begin() {
    player.inView.add(actor.id, this);
    actor.watches.add(player.id, this);
  }

  void end() {
    player.inView.remove(actor.id);
    actor.watches.remove(player.id);
  }
}
