package dsotool.emulator.pc.world.item;

/** An item and where it is. */
public record Held(OwnedItem item, Place place) {
  public boolean isInBag() {
    return place.storage() == Storage.BAG || place.storage() == Storage.EXTRA_BAG;
  }

  public boolean isBanked() {
    return place.storage() == Storage.BANK || place.storage() == Storage.EXTRA_BANK;
  }
}
