package dsotool.emulator.pc.session;

import dsotool.emulator.host.TierRegistry;

/** What makes one PC tier different from the others. */
public interface UdpService {
  /** What the tier calls itself to the client. */
  String name();

  /** Takes over a client that has been admitted. */
  void welcome(Session session, Login login);

  default String realm() {
    return TierRegistry.ANY_REALM;
  }

  /** Whether nothing is left to save. */
  default boolean isIdle() {
    return true;
  }
}
