package dsotool.emulator.pc.world;

/** One player has one actor in view. Both hold it, so that news needs no look-up. */
record Subscription(Player player, Actor actor, ActorListener listener) {
  void begin() {
    player.inView.add(actor.id, this);
    actor.subscribers.add(player.id, this);
    player.playersInView += actor instanceof Player ? 1 : 0;
  }

  void end() {
    player.inView.remove(actor.id);
    actor.subscribers.remove(player.id);
    player.playersInView -= actor instanceof Player ? 1 : 0;
  }

  /** Ends it, and tells its listener. */
  void lose() {
    end();
    listener.lost();
  }
}
