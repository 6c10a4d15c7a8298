package dsotool.db;

/** The client's data is missing or unusable. The message names the cause and the next step. */
public final class ClientDataException extends RuntimeException {
  public ClientDataException(String message) {
    super(message);
  }

  public ClientDataException(String message, Throwable cause) {
    super(message, cause);
  }
}
