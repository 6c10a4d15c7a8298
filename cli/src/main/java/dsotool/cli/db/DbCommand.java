package dsotool.cli.db;

import dsotool.cli.io.Exit;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Groups the commands that read the client's database. */
@Command(
    name = "db",
    description = "Look things up in the PC client's database.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      LookupCommand.class,
      ShowCommand.class,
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
public final class DbCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Override
  public Integer call() {
    spec.commandLine().usage(spec.commandLine().getErr());
    return Exit.BAD_INPUT;
  }
}
