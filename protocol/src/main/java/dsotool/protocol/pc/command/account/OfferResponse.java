package dsotool.protocol.pc.command.account;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.F32;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** The shop's offers. */
public record OfferResponse(List<Offer> offers) implements Command {

  public static final Layout<OfferResponse> LAYOUT =
      f -> new OfferResponse(f.field("offers", Offer.LAYOUT.list(), OfferResponse::offers));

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
      String expires) {

    static final Layout<Offer> LAYOUT =
        f ->
            new Offer(
                f.field("offerId", U32, Offer::offerId),
                f.field("price", F32, Offer::price),
                f.field("featured", BIT, Offer::featured),
                f.field("currency", STR, Offer::currency),
                f.field("product", STR, Offer::product),
                f.field("method", STR, Offer::method),
                f.field("expires", STR, Offer::expires));
  }
}
