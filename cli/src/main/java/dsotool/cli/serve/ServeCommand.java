package dsotool.cli.serve;

import dsotool.cli.io.Exit;
import dsotool.cli.io.Output;
import dsotool.cli.io.StopSignal;
import dsotool.cli.options.DataOption;
import dsotool.cli.options.Ps2Ports;
import dsotool.cli.options.TierOption;
import dsotool.emulator.Server;
import dsotool.emulator.ServerSettings;
import dsotool.emulator.console.Answer;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.protocol.text.Printable;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs tiers until it is told to stop. */
@Command(
    name = "serve",
    description = "Serve the games' tiers until Ctrl-C.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  dso-tool serve",
      "  dso-tool serve --tier pc --client DSOClient --advertise 192.168.1.20",
      "  dso-tool serve --tier ps2,dns --advertise 192.168.1.20 --dns-upstream 192.168.1.1",
      "  dso-tool serve --mobs 6 --mob-near 8 --capture session.jsonl"
    })
public final class ServeCommand implements Callable<Integer> {
  @Mixin TierOption tiers;
  @Mixin DataOption data;

  @Option(
      names = "--console",
      description = "Take the operator's commands from standard input even if it is no terminal.")
  boolean console;

  @Mixin ServerOptions shared;
  @Mixin Ps2Ports ps2Ports;
  @Mixin Ps2Options ps2;
  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    // Not a constant: the log must not start before --verbose has been read.
    Logger log = LoggerFactory.getLogger(ServeCommand.class);
    Map<Tier, Integer> chosen = allPorts();
    chosen.keySet().retainAll(tiers.tiers());
    Hosting hosting = shared.where.hosting(chosen, output);
    ServerSettings settings =
        shared.settings(hosting, data.folder(), ps2.settings(ps2Ports.relay(), shared.accounts));
    ps2.warning(hosting).ifPresent(log::warn);
    try (StopSignal stop = new StopSignal();
        RunningServer running = new RunningServer(settings)) {
      Server server = running.server();
      stop.onHangUp(() -> reload(server, log));
      // From here on this thread never prints, or a terminal that nobody reads would block the
      // stop.
      Thread terminal = new Thread(() -> attend(server, hosting), "terminal");
      terminal.setDaemon(true);
      terminal.start();
      stop.await();
      running.stop();
    }
    return Exit.DONE;
  }

  private Map<Tier, Integer> allPorts() {
    Map<Tier, Integer> ports = shared.pcPorts.byTier();
    ports.putAll(ps2Ports.byTier());
    return ports;
  }

  private static void reload(Server server, Logger log) {
    Answer answer = server.operate("reload");
    if (answer.outcome() != Answer.Outcome.UNKNOWN_COMMAND) {
      log.atLevel(answer.outcome() == Answer.Outcome.DONE ? Level.INFO : Level.ERROR)
          .log(Printable.escape(String.join(" ", answer.lines())));
    }
  }

  private void attend(Server server, Hosting hosting) {
    new Banner(server, hosting, allPorts(), shared.capture).print(output);
    if (console || Terminal.isAttended()) {
      output.note("Type help for the operator's commands. Ctrl-C saves and stops.");
      Terminal.answerLines(line -> server.operate(line).lines(), output);
    }
  }
}
