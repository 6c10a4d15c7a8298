package dsotool.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.cli.account.AccountCommand;
import dsotool.cli.bot.BotCommand;
import dsotool.cli.bot.DemoCommand;
import dsotool.cli.capture.CaptureCommand;
import dsotool.cli.capture.Ps2StateCommand;
import dsotool.cli.convert.ConvertCommand;
import dsotool.cli.db.DbCommand;
import dsotool.cli.decode.DecodeCommand;
import dsotool.cli.decode.PlainDecode;
import dsotool.cli.diff.DiffCommand;
import dsotool.cli.doctor.DoctorCommand;
import dsotool.cli.find.FindCommand;
import dsotool.cli.ids.IdsCommand;
import dsotool.cli.io.CommandGroup;
import dsotool.cli.io.Stdout;
import dsotool.cli.replay.ReplayCommand;
import dsotool.cli.report.ReportCommand;
import dsotool.cli.serve.ServeCommand;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The root command. */
@Command(
    name = "dso-tool",
    description = "Keeps old online games playable, and shows how their protocols work.",
    synopsisSubcommandLabel = "COMMAND",
    footer = "%nStart with: dso-tool demo")
public final class DsoTool extends CommandGroup {
  private static final List<Class<?>> COMMANDS =
      List.of(
          DemoCommand.class,
          ServeCommand.class,
          AccountCommand.class,
          BotCommand.class,
          IdsCommand.class,
          DbCommand.class,
          CaptureCommand.class,
          Ps2StateCommand.class,
          DecodeCommand.class,
          ReportCommand.class,
          DiffCommand.class,
          FindCommand.class,
          ReplayCommand.class,
          ConvertCommand.class,
          DoctorCommand.class,
          CompletionCommand.class);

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
      System.setProperty("org.slf4j.simpleLogger.log.dsotool", "debug");
    }
  }

  public static void main(String[] args) {
    if (Overview.isAskedFor(args)) {
      System.out.print(Overview.TEXT);
      return;
    }
    // No flag takes a date or a URL, and picocli would load converters for them all.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time|net)\\..*");
    // Reflection would stop to generate classes, for calls that picocli makes a few dozen times.
    System.setProperty("sun.reflect.inflationThreshold", "1000");
    System.setErr(new PrintStream(System.err, true, UTF_8));
    System.exit(run(new Stdout(), new PrintWriter(System.err, true, UTF_8), args));
  }

  /** Runs one command line and returns its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    Optional<PlainDecode> plain = PlainDecode.of(args);
    int status = plain.isPresent() ? run(plain.get(), out, err) : parseAndRun(out, err, args);
    out.flush();
    err.flush();
    return status;
  }

  private static int run(PlainDecode decode, PrintWriter out, PrintWriter err) {
    try {
      return decode.run(out, err);
    } catch (IOException | RuntimeException e) {
      return Errors.report(e, err);
    }
  }

  private static int parseAndRun(PrintWriter out, PrintWriter err, String[] args) {
    DsoTool tool = new DsoTool();
    CommandLine line = new CommandLine(tool);
    addCommands(line, args);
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
        .setExecutionExceptionHandler(errors)
        .execute(args);
  }

  /** Describing a command's flags is slow, so the others get only their name and summary. */
  private static void addCommands(CommandLine line, String[] args) {
    String named = "";
    for (int i = 0; i < args.length && named.isEmpty(); i++) {
      named = args[i].startsWith("-") ? "" : args[i];
    }
    for (Class<?> type : reachable(args)) {
      Command command = type.getAnnotation(Command.class);
      if (named.equals(command.name()) || named.equals("completion")) {
        line.addSubcommand(type);
      } else {
        CommandSpec summary = CommandSpec.create();
        summary.usageMessage().description(command.description());
        line.addSubcommand(command.name(), summary);
      }
    }
  }

  /** Once the first word names a command, nothing but completion can ask about the others. */
  private static List<Class<?>> reachable(String[] args) {
    String first = args.length == 0 ? "" : args[0];
    for (Class<?> type : COMMANDS) {
      if (type != CompletionCommand.class
          && type.getAnnotation(Command.class).name().equals(first)) {
        return List.of(type);
      }
    }
    return COMMANDS;
  }
}
