package dsotool.cli.layouts;

import dsotool.cli.io.CommandGroup;
import picocli.CommandLine.Command;

/** Groups the commands about layouts. */
@Command(
    name = "layouts",
    description =
        "Show the PC commands' layouts, check them against captures, or hand them to Wireshark.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "%nExamples:",
      "  dso-tool layouts show Hit",
      "  dso-tool layouts wireshark > dso.lua"
    },
    subcommands = {ShowLayoutsCommand.class, CheckLayoutsCommand.class, WiresharkCommand.class})
public final class LayoutsCommand extends CommandGroup {}
