package dsotool.cli.capture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.cli.decode.FilterOptions;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.Bounds;
import dsotool.cli.options.BuildOptions;
import dsotool.files.OutputFile;
import dsotool.instrument.frida.Frida;
import dsotool.instrument.launch.ClientCommand;
import dsotool.instrument.launch.WindowsWords;
import dsotool.instrument.record.AgentScript;
import dsotool.instrument.record.FunctionHook;
import dsotool.instrument.record.Recording;
import dsotool.instrument.record.RecordingSummary;
import dsotool.instrument.record.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

/** Records a client's socket calls from inside its process. */
@Command(
    name = "capture",
    description = "Record what a client sends and receives, from the inside, with Frida.",
    sortOptions = false,
    customSynopsis = {
      "dso-tool capture --spawn [EXE] [OPTIONS] [-- ARGS...]",
      "       dso-tool capture --attach PID|NAME [OPTIONS]"
    },
    footer = {
      "%nIt needs Python with 'pip install frida'; 'dso-tool doctor' checks that.",
      "%nExamples:",
      "  dso-tool capture --attach dro_client64.exe --show-args -o cmd.txt",
      "  dso-tool capture --spawn --cmd-file cmd.txt --account alice --live",
      "  dso-tool capture --attach pcsx2-qt --port 10600,10901 -o lobby.jsonl",
      "  dso-tool capture --spawn ./dso-tool -o bot.jsonl -- bot pc"
    })
public final class CaptureCommand implements Callable<Integer> {
  private static final DateTimeFormatter USUAL_NAME =
      DateTimeFormatter.ofPattern("'capture-'yyyyMMdd-HHmmss'.jsonl'");

  @Spec CommandSpec spec;

  @Option(
      names = "--attach",
      paramLabel = "PID|NAME",
      description = "Record a process that is running.")
  @Nullable String attach;

  @Mixin SpawnOptions spawn;

  @Option(
      names = "--show-args",
      description =
          "Only print the client's command line, credentials included; with -o, save it privately.")
  boolean showArguments;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description =
          "The capture file; gzipped if it ends in .gz. Default: capture-DATE-TIME.jsonl.")
  Path file = Path.of(USUAL_NAME.format(LocalDateTime.now(ZoneId.systemDefault())));

  @Option(
      names = "--port",
      paramLabel = "N",
      split = ",",
      description = "Record only what has one of these ports, at either end.")
  List<Integer> ports = new ArrayList<>();

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "Stop after this long, as Ctrl-C does.")
  @Nullable Double seconds;

  @Option(
      names = "--follow-children",
      negatable = true,
      defaultValue = "true",
      fallbackValue = "true",
      description = "Record the programs that the client starts, too. Default: on.")
  boolean followChildren;

  @Option(
      names = "--hook",
      paramLabel = "SPEC",
      description =
          "Also record a function's calls; repeatable. MODULE+0xOFFSET[:NAME], then any of :args=N"
              + " :dump=I :dumplen=N :dumpbits=I :minbits=N :ret :bt.")
  List<String> hooks = new ArrayList<>();

  @Mixin TraceOptions trace;

  @Option(names = "--socket-only", description = "Hook no function, which is the default.")
  boolean socketOnly;

  @Option(
      names = "--live",
      description =
          "Print decoded messages as they pass. The filters below choose what is printed; all is"
              + " recorded.")
  boolean live;

  @Option(names = "--show-secrets", description = "Do not mask credentials in those.")
  boolean showSecrets;

  @Mixin FilterOptions filters;
  @Mixin BuildOptions builds;
  @Mixin FridaOptions fridaOptions;
  @Mixin Output output;

  /** Taken here, since picocli's own complaint would print the client's credentials. */
  @Unmatched List<String> unknown = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    new FlagRules(spec.commandLine().getParseResult()).check(unknown);
    ports.forEach(port -> Bounds.check("--port", port, 1, 65_535));
    AgentScript script =
        new AgentScript(Set.copyOf(ports), hooks.stream().map(FunctionHook::parse).toList());
    boolean local = fridaOptions.isLocal();
    ClientCommand client = attach == null ? spawn.command(local) : ClientCommand.EMPTY;
    if (showArguments) {
      printCommandLine(attach == null ? client.words() : commandLineOf(new Target.Attach(attach)));
      return Exit.DONE;
    }
    Target target = attach == null ? spawn.target(client, local) : new Target.Attach(attach);
    RecordingSummary summary = record(target, script, client);
    new SummaryView(summary, file).print(output);
    return summary.isWhole() ? Exit.DONE : Exit.FAILED;
  }

  private RecordingSummary record(Target target, AgentScript script, ClientCommand client)
      throws IOException {
    StatusLine status = new StatusLine(spec.commandLine().getErr());
    try (Deadline deadline = new Deadline(seconds);
        TerminalListener watcher = new TerminalListener(output, status, deadline, client, file)) {
      if (live) {
        watcher.decodeLive(builds, filters.filter(), showSecrets);
      }
      try (Frida frida = fridaOptions.open(output)) {
        AgentScript whole = script.withTrace(trace.plan(target, frida, fridaOptions.isLocal()));
        return Recording.run(
            frida, new Recording.Plan(target, whole, followChildren, file), watcher);
      }
    }
  }

  private List<String> commandLineOf(Target.Attach process) {
    try (Frida frida = fridaOptions.open(output)) {
      List<String> words = frida.commandLineOf(process.pid(frida));
      if (words.isEmpty()) {
        throw CommandFailure.failed(
            "the arguments of "
                + attach
                + " cannot be read. That needs frida 17.13 or later, run as the client's user.");
      }
      return words;
    }
  }

  private void printCommandLine(List<String> words) throws IOException {
    String line =
        output.json()
            ? Json.text(
                Json.object("program", words.get(0), "arguments", words.subList(1, words.size())))
            : WindowsWords.join(words);
    if (spec.commandLine().getParseResult().hasMatchedOption("--output")) {
      OutputFile.write(file, (line + System.lineSeparator()).getBytes(UTF_8));
      output.note(
          "Wrote " + file + ". It holds the client's credentials, so only you can read it.");
    } else {
      output.line(line);
    }
  }
}
