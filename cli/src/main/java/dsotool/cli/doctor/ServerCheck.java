package dsotool.cli.doctor;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.options.Bounds;
import dsotool.emulator.host.Tier;
import dsotool.net.Hosts;
import dsotool.protocol.Address;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Says which of a server's ports can be reached from this machine. */
final class ServerCheck {
  private ServerCheck() {}

  /**
   * Unless {@code allWanted}, a game that is wholly silent beside one that answers is not served.
   */
  static List<CheckResult> of(String host, Map<Tier, Integer> ports, boolean allWanted) {
    int ip =
        Hosts.resolve(host)
            .orElseThrow(
                () ->
                    CommandFailure.badInput(
                        "--server "
                            + host
                            + " is neither an IPv4 address nor a name that has one."
                            + (host.contains(":") ? " Ports have flags of their own." : "")));
    Map<Tier, Address> tiers = new EnumMap<>(Tier.class);
    ports.forEach(
        (tier, port) -> {
          if (tier.isOptional()) {
            throw CommandFailure.badInput(
                "the " + tier.id() + " tier cannot be tried: it answers only a console.");
          }
          tiers.put(tier, new Address(ip, Bounds.check(tier.portFlag(), port, 1, 65_535)));
        });
    Map<Tier, String> failures = TierProbe.failures(tiers);
    List<CheckResult> results = new ArrayList<>();
    for (Tier tier : tiers.keySet()) {
      String check = tier.id() + " tier";
      String port = tier.protocol().key() + " " + ports.get(tier);
      if (!failures.containsKey(tier)) {
        results.add(CheckResult.ok(check, port + " answers"));
      } else if (!allWanted
          && failures.size() < tiers.size()
          && failures.keySet().containsAll(Tier.of(tier.game()))) {
        results.add(
            CheckResult.note(check, port + " does not answer. This game seems not to be served."));
      } else {
        results.add(
            CheckResult.problem(
                check,
                "%s fails (%s). The host must run this tier with --advertise, forward the port and let it through the firewall."
                    .formatted(port, failures.get(tier))));
      }
    }
    return results;
  }
}
