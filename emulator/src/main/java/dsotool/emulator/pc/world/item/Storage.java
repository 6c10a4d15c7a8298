package dsotool.emulator.pc.world.item;

/** Somewhere that a character keeps items. The store saves these by name. */
public enum Storage {
  BAG,
  /** This and the extra bank come with a premium membership, which nobody has. */
  EXTRA_BAG,
  BANK,
  EXTRA_BANK,
  /** Its cells are the slots of {@link GearSlots}. */
  WORN,
  /** For what was saved and no longer fits anywhere. Items only ever leave it. */
  OVERFLOW
}
