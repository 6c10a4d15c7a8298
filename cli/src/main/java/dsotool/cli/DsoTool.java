package dsotool.cli;

import dsotool.cli.account.AccountCommand;
import dsotool.cli.admin.AdminCommand;
import dsotool.cli.bot.BotCommand;
import dsotool.cli.bot.DemoCommand;
import dsotool.cli.capture.CaptureCommand;
import dsotool.cli.capture.Ps2StateCommand;
import dsotool.cli.client.ClientsCommand;
import dsotool.cli.client.PlayCommand;
import dsotool.cli.convert.ConvertCommand;
import dsotool.cli.db.DbCommand;
import dsotool.cli.decode.DecodeCommand;
import dsotool.cli.diff.DiffCommand;
import dsotool.cli.doctor.DoctorCommand;
import dsotool.cli.encode.EncodeCommand;
import dsotool.cli.find.FindCommand;
import dsotool.cli.ids.IdsCommand;
import dsotool.cli.io.CommandGroup;
import dsotool.cli.io.ConsoleCharset;
import dsotool.cli.io.LogSetup;
import dsotool.cli.io.Stdout;
import dsotool.cli.layouts.LayoutsCommand;
import dsotool.cli.options.ConfigFile;
import dsotool.cli.replay.ReplayCommand;
import dsotool.cli.report.ReportCommand;
import dsotool.cli.serve.ServeCommand;
import dsotool.cli.store.StoreCommand;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;

/** The root command. */
@Command(
    name = "dso-tool",
    description = "Keeps old online games playable, and shows how their protocols work.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      PlayCommand.class,
      ClientsCommand.class,
      DemoCommand.class,
      ServeCommand.class,
      AccountCommand.class,
      AdminCommand.class,
      StoreCommand.class,
      BotCommand.class,
      IdsCommand.class,
      DbCommand.class,
      CaptureCommand.class,
      Ps2StateCommand.class,
      DecodeCommand.class,
      EncodeCommand.class,
      LayoutsCommand.class,
      ReportCommand.class,
      DiffCommand.class,
      FindCommand.class,
      ReplayCommand.class,
      ConvertCommand.class,
      DoctorCommand.class,
      CompletionCommand.class
    },
    footer = "%nStart with: dso-tool play, or without the game: dso-tool demo")
public final class DsoTool extends CommandGroup {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  private boolean verbose;

  @Option(
      names = {"-v", "--verbose"},
      scope = ScopeType.INHERIT,
      description = "Log more, and show stack traces.")
  void setVerbose(boolean on) {
    verbose = on;
    if (on) {
      System.setProperty(LogSetup.LEVEL, "debug");
    }
  }

  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    System.setErr(new PrintStream(System.err, true, ConsoleCharset.STDERR));
    Stdout out = new Stdout();
    PrintWriter err = new PrintWriter(System.err, true, ConsoleCharset.STDERR);
    int status = run(new PrintWriter(out), err, WindowsArguments.restore(args));
    status = out.failure().map(lost -> Errors.report(lost, err)).orElse(status);
    LogSetup.drain();
    System.exit(status);
  }

  /** Runs one command line and returns its exit status. Neither writer is flushed. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    return commandLine(out, err)
        .setExecutionStrategy(
            parsed ->
                ConfigFile.namedIn(parsed)
                    .map(config -> config.execute(commandLine(out, err)))
                    .orElseGet(() -> new RunLast().execute(parsed)))
        .execute(args);
  }

  private static CommandLine commandLine(PrintWriter out, PrintWriter err) {
    DsoTool tool = new DsoTool();
    CommandLine line = new CommandLine(tool);
    String version = DsoTool.class.getPackage().getImplementationVersion();
    line.getCommandSpec()
        .version("dso-tool " + Objects.requireNonNullElse(version, "(unpackaged)"));
    Errors errors = new Errors(() -> tool.verbose);
    return line.setOut(out)
        .setErr(err)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(28)
        .setParameterExceptionHandler(errors)
        .setExecutionExceptionHandler(errors);
  }
}
