package dsotool.emulator.pc.features.groups;

import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Spot;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.key.Key;
import dsotool.protocol.pc.value.Ticks;
import java.util.Optional;

/** Raising a fallen member of one's group. That it costs this item, and the rest, is a guess. */
public final class Reviving {
  private static final String ITEM = "misc_resurrect_partymember_01";
  private static final int PROTECTED_TICKS = 4 * Ticks.PER_SECOND;

  /** The actor id of whoever has offered to raise a dead player; 0 for nobody. */
  private static final Key<Integer> OFFER = new Key<>("offered reviving");

  private Reviving() {}

  /** A member of the player's group on this instance. */
  static Optional<Player> member(Player player, int actor) {
    return player.company().groupMembers().stream()
        .filter(other -> other.id() == actor)
        .findFirst();
  }

  public static boolean offer(Player reviver, Player dead) {
    boolean possible = isPossible(reviver, dead);
    if (possible) {
      dead.attachments().put(OFFER, reviver.id());
    }
    return possible;
  }

  /** Whether there was such an offer. It is gone afterwards. */
  public static boolean takeOffer(Player reviver, Player dead) {
    boolean offered = dead.attachments().get(OFFER, () -> 0) == reviver.id();
    if (offered) {
      dead.attachments().put(OFFER, 0);
    }
    return offered;
  }

  public static void revive(Player reviver, Player dead) {
    if (isPossible(reviver, dead)) {
      reviver.changeInventory(inventory -> Optional.of(inventory.withoutSome(Reviving::isItem, 1)));
      dead.map().revive(dead, new Spot(dead.position(), dead.facing()), PROTECTED_TICKS);
    }
  }

  private static boolean isPossible(Player reviver, Player dead) {
    return reviver.isAlive()
        && !dead.isAlive()
        && dead.company().seat().isEmpty()
        && reviver.inventory().countInBag(Reviving::isItem) > 0;
  }

  private static boolean isItem(OwnedItem item) {
    return item.template().equalsIgnoreCase(ITEM);
  }
}
