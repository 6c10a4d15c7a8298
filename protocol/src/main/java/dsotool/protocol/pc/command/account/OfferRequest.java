package dsotool.protocol.pc.command.account;

import static dsotool.protocol.wire.Types.BIT;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Asks for the shop's offers. */
public record OfferRequest(boolean flag) implements Command {

  public static final Layout<OfferRequest> LAYOUT =
      f -> new OfferRequest(f.field("flag", BIT, OfferRequest::flag));
}
