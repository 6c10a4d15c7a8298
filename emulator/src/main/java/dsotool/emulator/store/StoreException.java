package dsotool.emulator.store;

/** The store cannot be used, for now or at all. The message names the cause. */
public final class StoreException extends RuntimeException {
  StoreException(String message) {
    super(message);
  }

  StoreException(String message, Throwable cause) {
    super(message, cause);
  }
}
