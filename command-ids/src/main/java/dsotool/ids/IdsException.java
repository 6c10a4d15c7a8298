package dsotool.ids;

/** An executable or id table is unusable. The message names the cause and the next step. */
public final class IdsException extends RuntimeException {
  public IdsException(String message) {
    super(message);
  }

  public IdsException(String message, Throwable cause) {
    super(message, cause);
  }
}
