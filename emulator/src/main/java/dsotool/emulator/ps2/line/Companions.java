package dsotool.emulator.ps2.line;

import dsotool.emulator.host.Directory;
import dsotool.emulator.host.Host;
import dsotool.emulator.host.Tier;
import dsotool.net.Hosts;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.Ipv4;
import java.util.List;
import java.util.Optional;

/** Finds the other tiers, in this process or another. */
public record Companions(Host host) {
  /** Where consoles reach a tier; they take no host name. This blocks. */
  public Optional<Address> find(Tier tier) {
    return host.directory().find(tier, Directory.ANY_REALM).flatMap(this::resolve);
  }

  public void warnMissing(Tier tier) {
    host.journal()
        .warn(
            "a console needs the "
                + tier.id()
                + " tier. Start it with: "
                + host.directory().commandToStart(List.of(tier)));
  }

  /** Our own name was resolved at the start, and must not keep the store's worker waiting now. */
  private Optional<Address> resolve(String listed) {
    String own = host.hosting().advertisedHost();
    return Hosts.resolveWithPort(
        listed.startsWith(own + ":")
            ? Ipv4.dotted(host.hosting().advertisedIp()) + listed.substring(own.length())
            : listed);
  }
}
