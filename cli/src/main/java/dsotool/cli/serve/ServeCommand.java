package dsotool.cli.serve;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Output;
import dsotool.cli.io.StopSignal;
import dsotool.cli.options.DataOption;
import dsotool.emulator.Server;
import dsotool.emulator.ServerSettings;
import dsotool.emulator.host.Hosting;
import dsotool.net.Network;
import dsotool.net.real.RealNetwork;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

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
  @Spec CommandSpec spec;
  @Mixin HostingOptions where;
  @Mixin DataOption data;

  @Option(
      names = "--capture",
      paramLabel = "FILE",
      description = "Record every payload; gzipped if FILE ends in .gz.")
  @Nullable Path capture;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Make every roll of the dice repeatable.")
  @Nullable Long seed;

  @Option(
      names = "--console",
      description = "Take the operator's commands from standard input even if it is no terminal.")
  boolean console;

  @Option(
      names = "--accounts",
      paramLabel = "open|closed",
      description =
          "closed admits only the accounts of 'account add', in both games. Default: PS2 players"
              + " register in the game, and the PC game is open on loopback alone.")
  @Nullable AccountMode accounts;

  @Mixin PcOptions pc;
  @Mixin Ps2Options ps2;
  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    // Not a constant: the log must not start before --verbose has been read.
    Logger log = LoggerFactory.getLogger(ServeCommand.class);
    Hosting hosting = where.hosting(output);
    ServerSettings settings =
        new ServerSettings(
            hosting,
            data.folder(),
            capture,
            seed != null ? seed : System.nanoTime(),
            store -> pc.settings(hosting, accounts, store),
            ps2.settings(where.relay.ports(), accounts),
            SharedFlags.of(spec.commandLine().getParseResult()));
    ps2.warning(hosting).ifPresent(log::warn);
    try (StopSignal stop = new StopSignal();
        Network network = new RealNetwork();
        Server server = Server.start(network, settings)) {
      // From here on this thread never prints, or a terminal that nobody reads would block the
      // stop.
      Thread terminal = new Thread(() -> attend(server, hosting), "terminal");
      terminal.setDaemon(true);
      terminal.start();
      stop.await();
      log.info("Saving, and saying goodbye to the clients...");
      if (!server.stop()) {
        throw CommandFailure.failed(
            "the last saves could not be written to "
                + server.storeFile()
                + ". The ones before them are whole.");
      }
      server
          .captureLoss()
          .ifPresent(
              loss -> {
                throw CommandFailure.failed(loss);
              });
    }
    return Exit.DONE;
  }

  private void attend(Server server, Hosting hosting) {
    new Banner(server, hosting, where, capture).print(output);
    if (console || Terminal.isAttended()) {
      output.note("Type help for the operator's commands. Ctrl-C saves and stops.");
      Terminal.answerLines(server::operate, output);
    }
  }
}
