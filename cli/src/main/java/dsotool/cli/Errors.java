package dsotool.cli;

import static java.util.Objects.requireNonNull;

import dsotool.captures.CaptureException;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.FileErrors;
import dsotool.db.ClientDataException;
import dsotool.db.Nearest;
import dsotool.emulator.host.ListenException;
import dsotool.emulator.pc.world.content.ContentException;
import dsotool.emulator.store.StoreException;
import dsotool.files.WriteException;
import dsotool.ids.IdsException;
import dsotool.instrument.InstrumentException;
import dsotool.protocol.pc.layout.LayoutException;
import dsotool.protocol.text.Printable;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.BooleanSupplier;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever went wrong into a line or two on stderr and an exit status. */
final class Errors implements IParameterExceptionHandler, IExecutionExceptionHandler {
  private final BooleanSupplier verbose;

  Errors(BooleanSupplier verbose) {
    this.verbose = verbose;
  }

  @Override
  public int handleParseException(ParameterException e, String[] args) {
    CommandLine line = e.getCommandLine();
    String problem =
        e.getCause() instanceof InvalidPathException path
            ? FileErrors.describe(path)
            : String.valueOf(e.getMessage());
    String advice = "See '" + line.getCommandSpec().qualifiedName() + " --help'.";
    if (e instanceof UnmatchedArgumentException unmatched && !unmatched.getUnmatched().isEmpty()) {
      try {
        // picocli passes over one of several files that it cannot convert, and hides why.
        Path unused = Path.of(unmatched.getUnmatched().get(0));
      } catch (InvalidPathException path) {
        problem = unmatched.isUnknownOption() ? problem : FileErrors.describe(path);
      }
      String typed = unmatched.getUnmatched().get(0).split("=", 2)[0];
      Set<String> names =
          unmatched.isUnknownOption()
              ? line.getCommandSpec().optionsMap().keySet()
              : line.getSubcommands().keySet();
      advice = (Nearest.suggest(typed, names, "") + " " + advice).strip();
    }
    print(line.getErr(), problem);
    line.getErr().println(advice);
    return Exit.BAD_INPUT;
  }

  @Override
  public int handleExecutionException(Exception thrown, CommandLine line, ParseResult parsed) {
    int status = report(thrown, line.getErr());
    if (verbose.getAsBoolean()) {
      thrown.printStackTrace(line.getErr());
    }
    return status;
  }

  /** Prints the line for what a command threw, and returns the exit status. */
  static int report(Exception thrown, PrintWriter err) {
    Exception e =
        thrown instanceof UncheckedIOException unchecked
            ? requireNonNull(unchecked.getCause())
            : thrown;
    int status = Exit.BAD_INPUT;
    if (e instanceof CommandFailure failure) {
      print(err, String.valueOf(e.getMessage()));
      status = failure.status();
    } else if (e instanceof WriteException) {
      print(err, String.valueOf(e.getMessage()));
      status = Exit.FAILED;
    } else if (isBadInput(e)) {
      print(err, String.valueOf(e.getMessage()));
    } else if (e instanceof InvalidPathException path) {
      print(err, FileErrors.describe(path));
    } else if (e instanceof IOException io) {
      print(err, FileErrors.describe(io));
    } else {
      print(err, "internal error: " + e + ". Run again with -v for the stack trace.");
      status = Exit.FAILED;
    }
    return status;
  }

  /** The modules' own exceptions, whose messages are written for the user. */
  private static boolean isBadInput(Exception e) {
    return e instanceof ClientDataException
        || e instanceof IdsException
        || e instanceof LayoutException
        || e instanceof CaptureException
        || e instanceof InstrumentException
        || e instanceof ContentException
        || e instanceof StoreException
        || e instanceof ListenException;
  }

  private static void print(PrintWriter err, String message) {
    err.println("dso-tool: " + Printable.escape(message));
  }
}
