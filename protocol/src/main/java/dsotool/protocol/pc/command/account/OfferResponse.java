package dsotool.protocol.pc.command.account;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** The shop's offers. */
public record OfferResponse(List<Offer> offers) implements Command {

  /**
   * One thing for sale.
   *
   * @param product {@code category_name_amount_periods_unit}
   * @param expires {@code YYYY-MM-DD hh:mm:ss}; all zeros for never
   */
  public record Offer(
      int offerId,
      float price,
      boolean featured,
      String currency,
      String product,
      String method,
      String expires) {}
}
