package dsotool.db.template;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * A row of {@code _Template_Offer}. The names in its conditions are in lower case.
 *
 * @param item empty for an offer that is no item, such as an action bar
 * @param ownPrice in the currency of the shop that sells it
 * @param category as written
 */
public record Ware(
    String id,
    Optional<Item> item,
    int amount,
    Price price,
    int ownPrice,
    Optional<Rarity> rarity,
    int difficulty,
    String category,
    String icon,
    String iconConfiguration,
    Conditions conditions)
    implements Template {

  /**
   * To whom it is offered.
   *
   * @param events one of these must run, if there are any, and none of {@code hidingEvents} may
   * @param quests all of these must be closed
   */
  public record Conditions(
      LevelRange levels,
      Set<CharClass> classes,
      List<String> events,
      List<String> hidingEvents,
      List<String> quests,
      boolean once) {}

  /** An offer with no price is a reward or has a price that the real server worked out. */
  public boolean hasPrice() {
    return ownPrice > 0 || !price.equals(Price.FREE);
  }

  public boolean isActionBar() {
    return id.toLowerCase(Locale.ROOT).startsWith("quickbar_");
  }
}
