package dsotool.protocol.pc.value;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.wire.Layout;

/** How many cells each store has. The arrival and every inventory must agree on it. */
public record Capacity(
    int bagUpgrade,
    int bankUpgrade,
    int bagCells,
    int bankCells,
    int extraBankCells,
    int extraBagCells) {

  public static final Layout<Capacity> LAYOUT =
      f ->
          new Capacity(
              f.field("bagUpgrade", U32, Capacity::bagUpgrade),
              f.field("bankUpgrade", U32, Capacity::bankUpgrade),
              f.field("bagCells", U32, Capacity::bagCells),
              f.field("bankCells", U32, Capacity::bankCells),
              f.field("extraBankCells", U32, Capacity::extraBankCells),
              f.field("extraBagCells", U32, Capacity::extraBagCells));
}
