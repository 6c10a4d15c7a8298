package dsotool.protocol.pc.value;

/** How many cells each store has. The arrival and every inventory must agree on it. */
public record Capacity(
    int bagUpgrade,
    int bankUpgrade,
    int bagCells,
    int bankCells,
    int extraBankCells,
    int extraBagCells) {}
