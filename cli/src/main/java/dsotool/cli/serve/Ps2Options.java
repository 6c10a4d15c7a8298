package dsotool.cli.serve;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.options.Bounds;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.emulator.ps2.Ps2Settings;
import dsotool.emulator.ps2.dns.DnsSettings;
import dsotool.emulator.ps2.saved.Passwords;
import dsotool.net.Hosts;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.RacePorts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of the PS2 tiers. */
final class Ps2Options {
  /** Half of what a frame can hold. */
  private static final int MAX_NEWS = 4000;

  private static final int MAX_PASSWORD_COST = 14;
  private static final Pattern HOST_ENTRY =
      Pattern.compile("((?:[\\w-]{1,63}\\.)*[\\w-]{1,63}\\.?)=(.+)");

  @Option(
      names = "--news",
      paramLabel = "TEXT",
      description = "A line of the PS2 game's news page. Repeat it for more.")
  @Nullable List<String> news;

  @Option(
      names = "--password-cost",
      paramLabel = "N",
      description = "bcrypt's work factor for new PS2 passwords, 4 to 14. Default: 10.")
  int passwordCost = Passwords.USUAL_COST;

  @Option(
      names = "--dns-host",
      paramLabel = "NAME=ADDR",
      description = "Another name for the dns tier to answer. Repeat it for more.")
  List<String> dnsHosts = new ArrayList<>();

  @Option(
      names = "--dns-upstream",
      paramLabel = "ADDR[:PORT]",
      description = "Where the dns tier asks other names. Default: it refuses them.")
  @Nullable String dnsUpstream;

  @Option(
      names = "--dns-public",
      description = "Answer public addresses too, though only with the dns tier's own names.")
  boolean dnsPublic;

  Ps2Settings settings(RacePorts relayPorts, @Nullable AccountMode accounts) {
    DnsSettings dns =
        new DnsSettings(hosts(), dnsUpstream == null ? null : upstream(dnsUpstream), dnsPublic);
    return new Ps2Settings(
        news == null ? Ps2Settings.DEFAULT.news() : newsLines(news),
        Bounds.check("--password-cost", passwordCost, Passwords.LEAST_COST, MAX_PASSWORD_COST),
        accounts != AccountMode.CLOSED,
        relayPorts,
        dns);
  }

  /** Flags that this run would otherwise ignore in silence. */
  Optional<String> warning(Hosting hosting) {
    boolean dnsFlags = !dnsHosts.isEmpty() || dnsUpstream != null || dnsPublic;
    return dnsFlags && !hosting.ports().containsKey(Tier.DNS)
        ? Optional.of(
            "The --dns flags do nothing here: the dns tier runs only when --tier names it.")
        : Optional.empty();
  }

  private static List<String> newsLines(List<String> given) {
    String page = String.join("\n", given).replace("\t", " ");
    Matcher foreign = Pattern.compile("[^\\r\\n -~\\xA0-\\xFF]").matcher(page);
    if (foreign.find()) {
      throw CommandFailure.badInput(
          "--news holds '"
              + foreign.group()
              + "', which the game cannot show. Keep to Latin-1 text.");
    }
    if (page.length() > MAX_NEWS) {
      throw CommandFailure.badInput(
          "--news is " + page.length() + " characters long. Shorten it to " + MAX_NEWS + ".");
    }
    return page.lines().toList();
  }

  private Map<String, Integer> hosts() {
    Map<String, Integer> hosts = new HashMap<>();
    for (String entry : dnsHosts) {
      Matcher parts = HOST_ENTRY.matcher(entry);
      OptionalInt ip = parts.matches() ? Address.parseIp(parts.group(2)) : OptionalInt.empty();
      if (ip.isEmpty()) {
        throw CommandFailure.badInput(
            "--dns-host " + entry + " is no NAME=ADDR, such as example.org=192.168.1.20.");
      }
      hosts.put(parts.group(1), ip.getAsInt());
    }
    return hosts;
  }

  private static Address upstream(String text) {
    return Hosts.resolveWithPort(text.contains(":") ? text : text + ":" + Tier.DNS.defaultPort())
        .orElseThrow(
            () ->
                CommandFailure.badInput(
                    "--dns-upstream " + text + " is no IPv4 address, such as 192.168.1.1."));
  }
}
