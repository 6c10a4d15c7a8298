package dsotool.cli.decode;

import dsotool.captures.pc.Builds;
import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.Filter;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * {@code decode FILE} with no flag. There is nothing to parse, and for a usual capture starting
 * picocli would be a fifth of the run. A test holds it to what {@link DecodeCommand} prints.
 */
public record PlainDecode(Path file) {
  /** Empty if the words ask for anything else. */
  public static Optional<PlainDecode> of(String[] args) {
    if (args.length != 2 || !args[0].equals("decode") || args[1].startsWith("-")) {
      return Optional.empty();
    }
    try {
      return Optional.of(new PlainDecode(Path.of(args[1])));
    } catch (InvalidPathException leftForPicocli) {
      return Optional.empty();
    }
  }

  /** Returns the exit status. */
  public int run(PrintWriter out, PrintWriter err) throws IOException {
    Notes notes = new Notes(err);
    return new BriefListing(out, notes, Filter.ALL, DisplayOptions.MASKED)
        .list(notes.watch(file, Builds.byHello()));
  }
}
