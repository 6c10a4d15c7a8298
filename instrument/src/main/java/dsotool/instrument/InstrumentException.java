package dsotool.instrument;

/** A client cannot be recorded or read. The message names the cause and the next step. */
public class InstrumentException extends RuntimeException {
  public InstrumentException(String message) {
    super(message);
  }

  public InstrumentException(String message, Throwable cause) {
    super(message, cause);
  }
}
