package dsotool.cli.db;

import dsotool.cli.io.CommandGroup;
import picocli.CommandLine.Command;

/** Groups the commands that read the client's database. */
@Command(
    name = "db",
    description = "Look things up in the PC client's database.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      LookupCommand.class,
      ShowCommand.class,
      MapCommand.class,
      QuestsCommand.class,
      SearchCommand.class,
      TablesCommand.class,
      CheckCommand.class,
      ExtractCommand.class,
      SampleCommand.class
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  dso-tool db show skill warrior_gash",
      "  dso-tool db lookup skill 1838 --client DSOClient"
    })
public final class DbCommand extends CommandGroup {}
