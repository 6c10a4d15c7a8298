package dsotool.emulator.pc.world;

/** One player's eye on one actor. Both hold it, so that news needs no look-up. */
record Watch(Player player, Actor actor, Watcher watcher) {
  void begin() {
    player.inView.add(actor.id, this);
    actor.watches.add(player.id, this);
  }

  void end() {
    player.inView.remove(actor.id);
    actor.watches.remove(player.id);
  }
}
