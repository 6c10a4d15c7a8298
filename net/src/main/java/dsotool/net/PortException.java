package dsotool.net;

import java.util.Locale;

/** An address that cannot be listened on. */
public final class PortException extends RuntimeException {
  public enum Reason {
    TAKEN,
    FORBIDDEN,
    NOT_LOCAL,
    OTHER
  }

  private final Reason reason;

  public PortException(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  /** Java tells these cases apart only by the system's text, and Netty's epoll by its errno. */
  public static PortException of(Throwable cause) {
    String text = String.valueOf(cause.getMessage());
    String lower = text.toLowerCase(Locale.ROOT);
    if (lower.contains("in use") || lower.contains("(-98)")) {
      return new PortException(Reason.TAKEN, text);
    }
    if (lower.contains("permission") || lower.contains("(-13)")) {
      return new PortException(Reason.FORBIDDEN, text);
    }
    return new PortException(
        lower.contains("assign") || lower.contains("(-99)") ? Reason.NOT_LOCAL : Reason.OTHER,
        text);
  }

  public Reason reason() {
    return reason;
  }
}
