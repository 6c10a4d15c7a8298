package dsotool.cli.bot;

import dsotool.cli.io.CommandGroup;
import picocli.CommandLine.Command;

/** Groups the headless clients. */
@Command(
    name = "bot",
    description = "Play against a server with strict headless clients.",
    synopsisSubcommandLabel = "GAME",
    subcommands = {PcBotCommand.class, Ps2BotCommand.class},
    footer = {"%nExamples:", "  dso-tool bot pc --count 4 --seconds 30", "  dso-tool bot ps2"})
public final class BotCommand extends CommandGroup {}
