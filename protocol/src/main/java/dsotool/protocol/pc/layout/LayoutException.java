package dsotool.protocol.pc.layout;

/** A mistake in a layouts file. The message names its place. */
public final class LayoutException extends RuntimeException {
  LayoutException(String message) {
    super(message);
  }
}
