package dsotool.emulator.pc.world;

import dsotool.db.template.Price;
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

  /** As far as is known here. Only {@link #buy} can tell whether it is still there. */
  public int andermant() {
    return (int)
        Math.max(
            0, Math.min(Integer.MAX_VALUE, othersShare + player.get(Purse.KEY).andermantGained()));
  }

  /** A currency that {@link Price} names. */
  public long balance(String currency) {
    return player.get(Purse.KEY).others().getOrDefault(currency, 0L);
  }

  public void earn(Price amount) {
    Purse purse = player.get(Purse.KEY);
    player.set(
        Purse.KEY,
        new Purse(
            purse.gold() + amount.gold(),
            purse.andermantGained() + amount.andermant(),
            new Price(0, 0, purse.others()).plus(amount).others()));
    restate();
  }

  /** Tells the client its balances. Some of its windows wait for them, even after a refusal. */
  public void restate() {
    player.map().publish(new WorldEvent.MoneyChanged(player));
  }

  /** Whether andermant is being set aside. Until that is over, no other can be spent. */
  public boolean isBuying() {
    return buying;
  }

  /**
   * Gives {@code deliver} the action that pays the price, if the player has it. Andermant is first
   * set aside in the store, so {@code deliver} may run later and must look at the player afresh.
   * The payment is saved together with what was delivered; unpaid, the price goes back.
   */
  public void buy(Price price, Consumer<Runnable> deliver, Runnable refuse) {
    Consumer<Boolean> settle =
        reserved -> {
          if (reserved && hasAllButAndermant(price)) {
            deliver.accept(() -> earn(price.times(-1)));
          } else {
            refuse.run();
          }
        };
    if (price.andermant() == 0 || buying) {
      settle.accept(price.andermant() == 0);
      return;
    }
    buying = true;
    player.owner.reserveAndermant(
        price.andermant(),
        reserved -> {
          buying = false;
          settle.accept(reserved);
        });
  }

  private boolean hasAllButAndermant(Price price) {
    return price.gold() <= gold()
        && price.others().entrySet().stream()
            .allMatch(each -> each.getValue() <= balance(each.getKey()));
  }

  /** Takes the store's word: this was the balance when the character had gained so much. */
  public void balanceWas(int balance, long gained) {
    if (othersShare != balance - gained) {
      othersShare = balance - gained;
      restate();
    }
  }
}
