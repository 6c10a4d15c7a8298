package dsotool.protocol.raknet.stream;

/** A peer has gone past a limit, and its stream cannot go on. */
public final class LimitException extends RuntimeException {
  LimitException(String message) {
    super(message, null, false, false);
  }
}
