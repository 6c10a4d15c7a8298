package dsotool.emulator.pc.world;

import java.util.function.Consumer;

/** A player's money. Another character of the account may be spending its andermant elsewhere. */
public final class Wallet {
  private final Player player;

  /** The account's balance, less what this character has gained. */
  private long othersShare;

  private boolean buying;

  Wallet(Player player, int andermant) {
    this.player = player;
    othersShare = andermant;
  }

  public long gold() {
    return player.get(Purse.KEY).gold();
  }

  /** As far as is known here. Only {@link #buyWithAndermant} can tell whether it is still there. */
  public int andermant() {
    return (int)
        Math.max(
            0, Math.min(Integer.MAX_VALUE, othersShare + player.get(Purse.KEY).andermantGained()));
  }

  public void earn(long gold, int andermant) {
    Purse purse = player.get(Purse.KEY);
    player.set(Purse.KEY, new Purse(purse.gold() + gold, purse.andermantGained() + andermant));
    player.map().publish(new WorldEvent.MoneyChanged(player));
  }

  /** False, with nothing taken, if there is too little. */
  public boolean spendGold(long price) {
    boolean enough = price <= gold();
    if (enough) {
      earn(-price, 0);
    }
    return enough;
  }

  /**
   * Has the price set aside in the store, and then gives {@code deliver} the action that pays it.
   * The payment is saved together with what was delivered; unpaid, the price goes back. While one
   * purchase is under way, another is dropped.
   */
  public void buyWithAndermant(int price, Consumer<Runnable> deliver, Runnable tooDear) {
    if (buying) {
      return;
    }
    buying = true;
    player.owner.reserveAndermant(
        price,
        reserved -> {
          buying = false;
          if (reserved) {
            deliver.accept(() -> earn(0, -price));
          } else {
            tooDear.run();
          }
        });
  }

  /** Takes the store's word: this was the balance when the character had gained so much. */
  public void balanceWas(int balance, long gained) {
    if (othersShare != balance - gained) {
      othersShare = balance - gained;
      player.map().publish(new WorldEvent.MoneyChanged(player));
    }
  }
}
