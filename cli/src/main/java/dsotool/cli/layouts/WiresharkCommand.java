package dsotool.cli.layouts;

import dsotool.captures.wireshark.LuaDissector;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.BuildOptions;
import dsotool.protocol.pc.build.ClientBuild;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Prints the dissector for Wireshark. */
@Command(
    name = "wireshark",
    description = "Print a Lua dissector for Wireshark that reads both games, on any port.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  dso-tool layouts wireshark --layouts mine.layouts > dso.lua",
      "  tshark -X lua_script:dso.lua -r game.pcapng -Y \"dso.hit.damage > 100\""
    })
final class WiresharkCommand implements Callable<Integer> {
  @Mixin BuildOptions builds;
  @Mixin Output output;

  @Override
  public Integer call() {
    List<ClientBuild> candidates = builds.candidates();
    String script = LuaDissector.script(candidates);
    if (output.json()) {
      output.printJson(
          Json.object(
              "builds", candidates.stream().map(ClientBuild::name).toList(), "lua", script));
    } else {
      script.lines().forEach(output::line);
    }
    return Exit.DONE;
  }
}
