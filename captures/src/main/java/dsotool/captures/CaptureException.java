package dsotool.captures;

/** A capture file is unusable. The message names the cause and the next step. */
public final class CaptureException extends RuntimeException {
  public CaptureException(String message) {
    super(message);
  }

  public CaptureException(String message, Throwable cause) {
    super(message, cause);
  }
}
