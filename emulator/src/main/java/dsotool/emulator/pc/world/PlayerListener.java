package dsotool.emulator.pc.world;

import dsotool.emulator.pc.world.item.Inventory;

/** Hears what concerns one player alone. */
public interface PlayerListener {
  void vitalsChanged();

  void experienceChanged(boolean newLevel);

  void moneyChanged();

  /**
   * Tells where everything is now. It also follows a refused move, which the client has shown.
   *
   * @param before equal to the present inventory if nothing changed
   */
  void inventoryStated(Inventory before);

  void dropped(Drop drop);

  void dropGone(Drop drop, boolean pickedUp);

  void mayRespawn();

  void paidToRespawn(int andermant);
}
