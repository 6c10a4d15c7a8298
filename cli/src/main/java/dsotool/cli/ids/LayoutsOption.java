package dsotool.cli.ids;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Output;
import dsotool.files.OutputFile;
import dsotool.ids.InputFile;
import dsotool.ids.pc.ClientIds;
import dsotool.ids.pc.ScanOptions;
import dsotool.ids.pc.compare.ClientLayouts;
import dsotool.ids.pc.compare.LayoutsReport;
import dsotool.ids.pc.decoder.Unresolved;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code ids --layouts}: recovers the layouts, and writes them if they can be trusted. */
final class LayoutsOption {
  @Option(
      names = "--layouts",
      paramLabel = "OUT",
      description =
          "PC, 64-bit: also read each command's layout out of its decoder, and write them to OUT.")
  @Nullable Path target;

  @Option(
      names = "--untrusted",
      description = "Write the layouts even if under 80%% of the known ones came out the same.")
  boolean untrusted;

  boolean isGiven() {
    if (untrusted && target == null) {
      throw CommandFailure.badInput("--untrusted needs --layouts OUT.");
    }
    return target != null;
  }

  ClientLayouts recover(InputFile file, ClientIds ids, ScanOptions options) throws IOException {
    Path out = requireNonNull(target);
    if (OutputFile.isTaken(out)) {
      throw new FileAlreadyExistsException(out.toString());
    }
    try {
      return ClientLayouts.recover(file, ids, options);
    } catch (Unresolved e) {
      throw CommandFailure.failed(
          "no layout can be recovered from " + file.name() + ": " + e.getMessage() + ".");
    }
  }

  /** Returns whether it was written. */
  boolean write(ClientLayouts found, Output output) throws IOException {
    if (!found.trust().suffices() && !untrusted) {
      output.note(
          "No layouts were written: below %d%% the method has probably failed on this file. --untrusted writes them anyway."
              .formatted(ClientLayouts.Trust.ENOUGH_PERCENT));
      return false;
    }
    OutputFile.write(requireNonNull(target), LayoutsReport.layoutsFile(found).getBytes(UTF_8));
    output.note("Wrote " + target + ". Give it to decode or serve with --layouts.");
    return true;
  }
}
