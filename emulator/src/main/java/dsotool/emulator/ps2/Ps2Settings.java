package dsotool.emulator.ps2;

import dsotool.emulator.ps2.dns.DnsSettings;
import dsotool.emulator.ps2.saved.Passwords;
import dsotool.protocol.ps2.RacePorts;
import java.util.List;

/**
 * All that the PS2 tiers are started with.
 *
 * @param news the lines of the game's news page
 * @param passwordCost bcrypt's work factor for new passwords; each step doubles the time
 * @param registrationOpen whether a player may make an account in the game
 */
public record Ps2Settings(
    List<String> news,
    int passwordCost,
    boolean registrationOpen,
    RacePorts relayPorts,
    DnsSettings dns) {
  /** The relay's ports are left to chance here, as tests and the demo want them. */
  public static final Ps2Settings DEFAULT =
      new Ps2Settings(
          List.of("Welcome to NASCAR Thunder 2004 online."),
          Passwords.USUAL_COST,
          /* registrationOpen= */ true,
          RacePorts.FREE,
          DnsSettings.DEFAULT);

  public Ps2Settings withPasswordCost(int cost) {
    return new Ps2Settings(news, cost, registrationOpen, relayPorts, dns);
  }

  public Ps2Settings with(DnsSettings other) {
    return new Ps2Settings(news, passwordCost, registrationOpen, relayPorts, other);
  }
}
