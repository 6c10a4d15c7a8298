package dsotool.emulator.pc.shop;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.account.OfferResponse;
import dsotool.protocol.pc.command.account.PaymentMethods;
import dsotool.protocol.pc.value.Blanks;
import java.util.List;
import java.util.stream.IntStream;

/** A window of andermant bundles, all at one price. Nothing in it can be bought. */
public record Shop(int offers, float price) {
  public static final int MAX_OFFERS = 10_000;
  public static final Shop DEFAULT = new Shop(5, 0);

  private static final int BUNDLE_STEP = 1500;

  /** The two commands that answer a request for offers. */
  public List<Command> answer() {
    List<OfferResponse.Offer> bundles =
        IntStream.rangeClosed(1, offers)
            .mapToObj(
                n ->
                    new OfferResponse.Offer(
                        n,
                        price,
                        false,
                        "€",
                        "1_realCurrency_" + n * BUNDLE_STEP + ".0000_0_NONE",
                        "",
                        Blanks.NO_STAMP))
            .toList();
    return List.of(new OfferResponse(bundles), new PaymentMethods(List.of()));
  }
}
