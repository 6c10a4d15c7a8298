package dsotool.cli.doctor;

import dsotool.cli.admin.AdminClient;
import dsotool.cli.db.ClientDataOptions;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.DataOption;
import dsotool.cli.options.PcPorts;
import dsotool.cli.options.Ps2Ports;
import dsotool.cli.options.TierOption;
import dsotool.db.ClientDataException;
import dsotool.db.GameData;
import dsotool.emulator.host.Tier;
import dsotool.emulator.store.Store;
import dsotool.emulator.store.StoreCopies;
import dsotool.emulator.store.StoreException;
import dsotool.ids.InputFile;
import dsotool.ids.pc.compare.ClientAccount;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Says what is installed, reachable and missing. */
@Command(
    name = "doctor",
    description =
        "Check Java, Python, Frida, ports, the store and client data, and say how to mend each.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  dso-tool doctor",
      "  dso-tool doctor --python .venv --client DSOClient",
      "  dso-tool doctor --config server.toml",
      "  dso-tool doctor --server 192.168.1.20"
    })
public final class DoctorCommand implements Callable<Integer> {
  @Option(
      names = "--python",
      paramLabel = "PATH",
      description = "Check this Python or virtual environment. Default: from PATH.")
  @Nullable Path python;

  @Option(
      names = "--server",
      paramLabel = "HOST",
      description =
          "Check nothing here, but try each tier of this server, as from a friend's machine.")
  @Nullable String server;

  @Mixin DataOption data;
  @Mixin ClientDataOptions clientData;
  @Mixin TierOption tiers;
  @Mixin PcPorts pcPorts;
  @Mixin Ps2Ports ps2Ports;
  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    Map<Tier, Integer> ports = pcPorts.byTier();
    ports.putAll(ps2Ports.byTier());
    if (server != null || tiers.isGiven()) {
      ports.keySet().retainAll(tiers.tiers());
    }
    if (server != null) {
      return print(ServerCheck.of(server, ports, tiers.isGiven()), null);
    }
    List<CheckResult> findings = new ArrayList<>(List.of(java()));
    findings.addAll(RecordingChecks.run(python));
    ports.forEach((tier, port) -> findings.add(PortCheck.of(tier, port)));
    findings.add(store());
    findings.add(clientData());
    return print(
        findings, clientData.executable().map(InputFile::read).map(ClientAccount::of).orElse(null));
  }

  private int print(List<CheckResult> findings, @Nullable ClientAccount client) {
    boolean well = findings.stream().noneMatch(each -> each.status() == CheckResult.Status.PROBLEM);
    if (output.json()) {
      output.printJson(
          Json.object(
              "ok",
              well,
              "checks",
              findings.stream()
                  .map(
                      each ->
                          Json.object(
                              "check",
                              each.check(),
                              "status",
                              each.status().key(),
                              "detail",
                              each.detail()))
                  .toList(),
              "client",
              client == null ? null : ClientSummary.json(client)));
    } else {
      output.table(
          findings.stream()
              .map(each -> List.of(each.status().key(), each.check(), each.detail()))
              .toList());
      if (client != null) {
        output.line("");
        output.line("Your client, to paste into a bug report:");
        ClientSummary.lines(client).forEach(line -> output.line("  " + line));
      }
    }
    return well ? Exit.DONE : Exit.FAILED;
  }

  /** An older Java than 17 would not have come this far. */
  private static CheckResult java() {
    String version = Runtime.version() + ", " + System.getProperty("os.arch");
    return "32".equals(System.getProperty("sun.arch.data.model"))
        ? CheckResult.note(
            "java", version + ". A 32-bit Java cannot embed Python; install a 64-bit one.")
        : CheckResult.ok("java", version);
  }

  private CheckResult store() throws IOException {
    if (!data.hasStore()) {
      return CheckResult.ok("store", "none yet; it will be made in " + data.folder());
    }
    try {
      int version = StoreCopies.verify(data.folder());
      return CheckResult.ok(
          "store",
          "%s is whole, in format %d; servers running on it: %d"
              .formatted(
                  data.folder().resolve(Store.FILE_NAME),
                  version,
                  AdminClient.serversOn(data.folder()).size()));
    } catch (StoreException e) {
      return CheckResult.problem("store", String.valueOf(e.getMessage()));
    }
  }

  private CheckResult clientData() {
    try {
      GameData data = clientData.load();
      return data.isSample()
          ? CheckResult.note(
              "client data",
              "only the sample world, which serves bots. For a retail client, run 'dso-tool client"
                  + " import', or give serve --client DIR.")
          : CheckResult.ok("client data", data.description());
    } catch (ClientDataException e) {
      return CheckResult.problem("client data", String.valueOf(e.getMessage()));
    }
  }
}
