package dsotool.protocol.raknet.packet;

/** What RakNet promises about a message. */
public enum Reliability {
  UNRELIABLE(0),
  UNRELIABLE_SEQUENCED(1),
  RELIABLE(2),
  RELIABLE_ORDERED(3),
  RELIABLE_SEQUENCED(4);

  // Codes 5 to 7 ask the sender's own library for a receipt, and otherwise mean 0, 2 and 3.
  private static final Reliability[] BY_CODE = {
    UNRELIABLE,
    UNRELIABLE_SEQUENCED,
    RELIABLE,
    RELIABLE_ORDERED,
    RELIABLE_SEQUENCED,
    UNRELIABLE,
    RELIABLE,
    RELIABLE_ORDERED
  };

  final int code;

  Reliability(int code) {
    this.code = code;
  }

  static Reliability of(int code) {
    return BY_CODE[code];
  }

  public boolean isReliable() {
    return this != UNRELIABLE && this != UNRELIABLE_SEQUENCED;
  }

  public boolean isSequenced() {
    return this == UNRELIABLE_SEQUENCED || this == RELIABLE_SEQUENCED;
  }

  /** Whether a frame carries an ordering index and a channel. */
  public boolean hasChannel() {
    return this == RELIABLE_ORDERED || isSequenced();
  }

  /** One lost fragment would waste all the others, so a split message is always reliable. */
  public Reliability whenSplit() {
    return switch (this) {
      case UNRELIABLE -> RELIABLE;
      case UNRELIABLE_SEQUENCED -> RELIABLE_SEQUENCED;
      default -> this;
    };
  }
}
