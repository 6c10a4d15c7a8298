package dsotool.emulator.pc.world.content;

/** The operator's spawn and loot file is wrong. The message says where. */
public final class ContentException extends RuntimeException {
  ContentException(String message) {
    super(message);
  }
}
