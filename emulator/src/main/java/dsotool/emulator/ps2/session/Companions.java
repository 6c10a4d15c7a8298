package dsotool.emulator.ps2.session;

import dsotool.emulator.host.Listing;
import dsotool.emulator.host.PeerAddresses;
import dsotool.emulator.host.Tier;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.host.TierRegistry;
import dsotool.protocol.Address;
import java.util.List;
import java.util.Optional;

/** Finds the other tiers, in this process or another. */
public record Companions(TierContext context) {
  /** Where this console reaches a tier; it takes no host name. This blocks. */
  public Optional<Address> find(Tier tier, ConsoleSession console) {
    return listing(tier).map(found -> addressOf(found, console));
  }

  /** This blocks. */
  public Optional<Listing> listing(Tier tier) {
    return context.registry().find(tier, TierRegistry.ANY_REALM);
  }

  public Address addressOf(Listing tier, ConsoleSession console) {
    int dialled =
        console.cameThroughNat() ? context.addresses().advertisedIp() : PeerAddresses.NOT_TOLD;
    return context.addresses().addressOf(tier, console.route(), dialled);
  }

  public void warnMissing(Tier tier) {
    context
        .log()
        .warn(
            "a console needs the "
                + tier.id()
                + " tier. Start it with: "
                + context.registry().commandToStart(List.of(tier)));
  }
}
