package dsotool.emulator.ps2.session;

import dsotool.emulator.host.Tier;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.host.TierRegistry;
import dsotool.net.Hosts;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.Ipv4;
import java.util.List;
import java.util.Optional;

/** Finds the other tiers, in this process or another. */
public record Companions(TierContext context) {
  /** Where consoles reach a tier; they take no host name. This blocks. */
  public Optional<Address> find(Tier tier) {
    return context.registry().find(tier, TierRegistry.ANY_REALM).flatMap(this::resolve);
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

  /** Our own name was resolved at the start, and must not keep the store's worker waiting now. */
  private Optional<Address> resolve(String listed) {
    String own = context.hosting().advertisedHost();
    return Hosts.resolveWithPort(
        listed.startsWith(own + ":")
            ? Ipv4.dotted(context.hosting().advertisedIp()) + listed.substring(own.length())
            : listed);
  }
}
