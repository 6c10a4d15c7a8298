package dsotool.emulator.pc.world.item;

/** One cell. A two-handed weapon's place is the right hand. */
public record Place(Storage storage, int cell) {
  static final Place OVERFLOW = new Place(Storage.OVERFLOW, 0);

  public static Place worn(int slot) {
    return new Place(Storage.WORN, slot);
  }
}
