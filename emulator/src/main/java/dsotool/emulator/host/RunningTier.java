package dsotool.emulator.host;

import dsotool.protocol.Address;

/** A tier that listens. Call it on its own loop. */
public interface RunningTier {
  Address address();

  /** Whose data it serves. */
  default String realm() {
    return TierRegistry.ANY_REALM;
  }

  /** The {@code -instanceid} that its clients need; 0 for a tier of the PS2 game. */
  default int instanceId() {
    return 0;
  }

  /** How many clients it has now. */
  default int connections() {
    return 0;
  }

  /** The bytes that wait for its clients to take them. */
  default long backlog() {
    return 0;
  }

  /** Starts to save everything and to say goodbye to every client. */
  void shutDown();

  /** Whether that is done. */
  boolean isIdle();

  /** Gives up the port. */
  void close();
}
