package dsotool.emulator.pc.world;

/** One player has one actor in view. Both hold it, so that news needs no look-up. */
record Subscription(Player player, Actor actor, ActorListener listener) {
  void begin() {
    player.inView.add(actor.id, this);
    actor.subscribers.add(player.id, this);
  }

  void end() {
    player.inView.remove(actor.id);
    actor.subscribers.remove(player.id);
  }
}
