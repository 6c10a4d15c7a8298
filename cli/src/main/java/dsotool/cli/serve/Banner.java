package dsotool.cli.serve;

import static java.util.Objects.requireNonNull;

import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.ClientProfile;
import dsotool.emulator.Server;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.PcSettings;
import dsotool.emulator.pc.PcTiers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The first lines of a run: what listens where, and how to point a client at it. */
record Banner(Server server, Hosting hosting, Map<Tier, Integer> ports, @Nullable Path capture) {
  void print(Output output) {
    Ps2Advice ps2 = new Ps2Advice(server, hosting);
    ps2.warnings().forEach(LoggerFactory.getLogger(Banner.class)::warn);
    if (output.json()) {
      output.printJson(toJson(ps2));
    } else {
      output.table(
          hosting.ports().keySet().stream()
              .map(
                  tier ->
                      List.of(
                          tier.id(),
                          tier.protocol().key(),
                          server.address(tier).toString(),
                          toldAs(tier)))
              .toList());
      output.line("store: " + server.storeFile());
      if (capture != null) {
        output.line("capture: " + capture);
      }
      server.pc().ifPresent(pc -> describePc(pc.settings()).forEach(output::line));
      ps2.lines().forEach(output::line);
    }
    output.line(
        "ready "
            + hosting.ports().keySet().stream()
                .map(tier -> tier.id() + "=" + advertised(tier))
                .collect(Collectors.joining(" ")));
  }

  private List<String> describePc(PcSettings pc) {
    boolean open = pc.admission().open();
    List<String> arguments =
        open ? profile(pc).arguments() : profile(pc).arguments("ID", "SESSION");
    return List.of(
        "data: "
            + pc.data().description()
            + (pc.data().isSample() ? ". It serves bots; a retail client needs --client DIR." : ""),
        open
            ? "PC accounts: open, so any id and session id is admitted"
            : "PC accounts: closed; 'dso-tool account add NAME' gives the ID and SESSION below",
        server.find(Tier.LOGIN).isEmpty()
            ? "no login tier is running yet; it prints the PC client's arguments when it starts"
            : "start the PC client with: " + String.join(" ", arguments));
  }

  private Map<String, @Nullable Object> toJson(Ps2Advice ps2) {
    Map<String, @Nullable Object> json =
        Json.object(
            "tiers",
            hosting.ports().keySet().stream()
                .map(
                    tier ->
                        Json.object(
                            "tier",
                            tier.id(),
                            "protocol",
                            tier.protocol().key(),
                            "listen",
                            server.address(tier),
                            "advertised",
                            advertised(tier)))
                .toList(),
            "store",
            server.storeFile(),
            "capture",
            capture);
    server
        .pc()
        .map(PcTiers::settings)
        .ifPresent(
            pc ->
                json.put(
                    "pc",
                    Json.object(
                        "data",
                        pc.data().description(),
                        "accounts",
                        pc.admission().open() ? "open" : "closed",
                        "clientArguments",
                        pc.admission().open() && server.find(Tier.LOGIN).isPresent()
                            ? profile(pc).overrides()
                            : null,
                        "standaloneArguments",
                        pc.admission().open() && server.find(Tier.LOGIN).isPresent()
                            ? profile(pc).arguments()
                            : null)));
    server.ps2().ifPresent(running -> json.put("ps2", ps2.toJson()));
    return json;
  }

  private ClientProfile profile(PcSettings pc) {
    return ClientProfile.anyone(advertised(Tier.LOGIN), advertised(Tier.CHAT), pc.instanceId());
  }

  /** For a tier that runs nowhere yet, where it would by these flags. */
  private String advertised(Tier tier) {
    return server.find(tier).orElse(hosting.advertised(requireNonNull(ports.get(tier))));
  }

  private String toldAs(Tier tier) {
    return advertised(tier).equals(server.address(tier).toString())
        ? ""
        : "advertised as " + advertised(tier);
  }
}
