package dsotool.db.template;

import java.util.List;

/**
 * A row of {@code _Template_Shop}.
 *
 * @param buys whether players may sell to it
 */
public record Vendor(String id, List<Ware> wares, boolean buys, String currency)
    implements Template {
  /** Its own currency is what a ware's last price is in. */
  public Price priceOf(Ware ware) {
    return ware.price().plus(Price.of(currency, ware.ownPrice()));
  }
}
