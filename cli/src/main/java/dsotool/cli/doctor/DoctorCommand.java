package dsotool.cli.doctor;

import dsotool.cli.db.ClientDataOptions;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.db.ClientDataException;
import dsotool.db.GameData;
import dsotool.emulator.host.Tier;
import dsotool.ids.InputFile;
import dsotool.ids.pc.compare.ClientAccount;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Says what is installed, reachable and missing. */
@Command(
    name = "doctor",
    description = "Check Java, Python, Frida, ports and client data, and say how to mend each.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  dso-tool doctor",
      "  dso-tool doctor --python .venv --client DSOClient"
    })
public final class DoctorCommand implements Callable<Integer> {
  @Option(
      names = "--python",
      paramLabel = "PATH",
      description = "Check this Python or virtual environment. Default: from PATH.")
  @Nullable Path python;

  @Mixin ClientDataOptions clientData;
  @Mixin Output output;

  @Override
  public Integer call() {
    List<CheckResult> findings = new ArrayList<>(List.of(java()));
    findings.addAll(RecordingChecks.run(python));
    for (Tier tier : Tier.values()) {
      findings.add(PortCheck.of(tier, tier.defaultPort()));
    }
    findings.add(clientData());
    ClientAccount client =
        clientData.executable().map(InputFile::read).map(ClientAccount::of).orElse(null);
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

  private CheckResult clientData() {
    try {
      GameData data = clientData.load();
      return data.isSample()
          ? CheckResult.note(
              "client data",
              "only the sample world, which serves bots. For a retail client, give serve --client"
                  + " DIR.")
          : CheckResult.ok("client data", data.description());
    } catch (ClientDataException e) {
      return CheckResult.problem("client data", String.valueOf(e.getMessage()));
    }
  }
}
