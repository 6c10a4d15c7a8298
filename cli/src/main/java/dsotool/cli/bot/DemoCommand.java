package dsotool.cli.bot;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.LogSetup;
import dsotool.cli.io.Output;
import dsotool.emulator.Server;
import dsotool.emulator.ServerSettings;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.files.TemporaryFolder;
import dsotool.net.Network;
import dsotool.net.real.RealNetwork;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Serves on free loopback ports and lets bots play, so that anyone can see it work. */
@Command(
    name = "demo",
    description = "Serve on free loopback ports, let bots play, and narrate.",
    sortOptions = false,
    footer = {"%nExample:", "  dso-tool demo --game pc --capture demo.jsonl"})
public final class DemoCommand implements Callable<Integer> {
  @Option(names = "--game", paramLabel = "GAME", description = "pc or ps2. Default: every game.")
  @Nullable Game only;

  @Option(names = "--capture", paramLabel = "FILE", description = "Record every payload.")
  @Nullable Path capture;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Keep the store here. Default: a temporary folder.")
  @Nullable Path data;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "For the rolls of the dice. Default: 1.")
  long seed = 1;

  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    // The server's log would tell the same story a second time, unless -v has asked for it.
    System.getProperties().putIfAbsent(LogSetup.LEVEL, "warn");
    List<Game> games = only != null ? List.of(only) : List.of(Game.values());
    if (data != null) {
      return show(games, data);
    }
    try (TemporaryFolder folder = TemporaryFolder.create()) {
      return show(games, folder.path());
    }
  }

  private int show(List<Game> games, Path folder) throws IOException {
    long start = System.nanoTime();
    Consumer<String> printer = output.json() ? output::note : output::line;
    Consumer<String> narrator =
        line ->
            printer.accept(
                String.format(Locale.ROOT, "%5.1f s  %s", (System.nanoTime() - start) / 1e9, line));
    Hosting hosting =
        Hosting.onFreePorts(games.stream().flatMap(game -> tiersOf(game).stream()).toList());
    Map<String, @Nullable Object> json = Json.object("ok", true);
    boolean ok = true;
    try (Network network = new RealNetwork();
        Server server =
            Server.start(
                network, new ServerSettings(hosting, folder, capture, seed, PcDemo::settings))) {
      for (Game game : games) {
        DemoResult showing =
            switch (game) {
              case PC -> PcDemo.play(network, server, narrator, output);
              case PS2 -> Ps2Demo.play(network, server, BotPassword.in(folder), narrator, output);
            };
        ok &= showing.ok();
        json.put(game.id(), showing.json());
      }
      server.close();
      server
          .captureLoss()
          .ifPresent(
              loss -> {
                throw CommandFailure.failed(loss);
              });
    }
    json.put("ok", ok);
    if (output.json()) {
      output.printJson(json);
    } else if (ok) {
      narrator.accept(
          "Done. These were our own bots, not a retail client."
              + (capture == null ? "" : " The traffic is in " + capture + "."));
    }
    return ok ? Exit.DONE : Exit.FAILED;
  }

  private static List<Tier> tiersOf(Game game) {
    return game == Game.PS2 ? Ps2Demo.TIERS : Tier.of(game);
  }
}
