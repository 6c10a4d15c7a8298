package dsotool.emulator.pc.world.content;

/** The operator's world file is wrong. The message says where. */
public final class ContentException extends RuntimeException {
  public ContentException(String message) {
    super(message);
  }
}
