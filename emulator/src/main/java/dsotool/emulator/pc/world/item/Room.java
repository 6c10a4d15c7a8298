package dsotool.emulator.pc.world.item;

import java.util.Optional;

/** How large a character's bag and bank are. The numbers are another emulator's. */
public record Room(int bagUpgrades, int bankUpgrades) {
  public static final Room SMALLEST = new Room(0, 0);

  private static final int MAX_BAG_CELLS = 224;
  private static final int MAX_BANK_CELLS = 280;

  public int cells(Storage storage) {
    return switch (storage) {
      case BAG -> 21 + 7 * bagUpgrades;
      case BANK -> 20 + 5 * bankUpgrades;
      case WORN -> 41;
      case EXTRA_BAG, EXTRA_BANK, OVERFLOW -> 0;
    };
  }

  /** Nothing if that storage is as large as it gets. */
  Optional<Room> upgraded(Storage storage) {
    Room next =
        storage == Storage.BAG
            ? new Room(bagUpgrades + 1, bankUpgrades)
            : new Room(bagUpgrades, bankUpgrades + 1);
    return next.cells(Storage.BAG) <= MAX_BAG_CELLS && next.cells(Storage.BANK) <= MAX_BANK_CELLS
        ? Optional.of(next)
        : Optional.empty();
  }

  boolean has(Place place) {
    return place.cell() >= 0 && place.cell() < cells(place.storage());
  }
}
