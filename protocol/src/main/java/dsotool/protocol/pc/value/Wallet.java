package dsotool.protocol.pc.value;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U64;

import dsotool.protocol.wire.Layout;

/** A currency that goes by name. */
public record Wallet(String id, long amount) {

  public static final Layout<Wallet> LAYOUT =
      f -> new Wallet(f.field("id", STR, Wallet::id), f.field("amount", U64, Wallet::amount));
}
