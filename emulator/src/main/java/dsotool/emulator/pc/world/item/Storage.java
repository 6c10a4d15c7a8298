package dsotool.emulator.pc.world.item;

/** Somewhere that a character keeps items. The store saves these by name. */
public enum Storage {
  BAG(21),
  EXTRA_BAG(0),
  BANK(20),
  EXTRA_BANK(0),
  /** Its cells are the slots of {@link GearSlots}. */
  WORN(41),
  /** For what was saved and no longer fits anywhere. Items only ever leave it. */
  OVERFLOW(0);

  private final int cells;

  Storage(int cells) {
    this.cells = cells;
  }

  public int cells() {
    return cells;
  }
}
