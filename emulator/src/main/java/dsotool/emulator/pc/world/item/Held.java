package dsotool.emulator.pc.world.item;

/** An item and where it is. */
public record Held(OwnedItem item, Place place) {}
