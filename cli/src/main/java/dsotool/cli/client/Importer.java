package dsotool.cli.client;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Output;
import dsotool.cli.io.TerminalProgress;
import dsotool.db.copy.ClientCopy;
import dsotool.db.copy.ClientImport;
import dsotool.db.load.UsualCache;
import dsotool.ids.InputFile;
import dsotool.ids.pc.compare.ClientAccount;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs an import at the terminal. */
final class Importer {
  private static final int MISSING_SHOWN = 10;

  private final Path source;
  private final ClientImport work;
  private final Output output;

  /** Without a source, the client's usual cache is meant. */
  Importer(@Nullable Path named, Path data, Output output) throws IOException {
    this.output = output;
    source =
        Optional.ofNullable(named)
            .or(() -> UsualCache.folder(System.getenv()))
            .orElseThrow(
                () ->
                    CommandFailure.badInput(
                        "no client was found. Start the game once through its launcher, or name the"
                            + " folder that holds its dlcache: dso-tool client import DIR"));
    work = new ClientImport(source, data, Importer::revisionOf);
  }

  Optional<ClientCopy> earlier() {
    return work.earlier();
  }

  ClientImport.Result run() throws IOException {
    output.note("Importing the client from " + source + "...");
    try (TerminalProgress progress = output.progress()) {
      return work.run(Instant.now(), folder -> folder.toFile().getUsableSpace(), progress);
    }
  }

  static List<String> describe(ClientImport.Result result) {
    ClientCopy copy = result.copy();
    List<String> lines = new ArrayList<>();
    lines.add(
        "Revision %s is in %s: %d files, %d MiB. This run wrote %d of them."
            .formatted(
                copy.revision(),
                copy.folder(),
                copy.files(),
                copy.bytes() >> 20,
                result.written()));
    result.missing().stream().limit(MISSING_SHOWN).forEach(path -> lines.add("missing: " + path));
    if (result.missing().size() > MISSING_SHOWN) {
      lines.add(copy.missingList() + " names all " + result.missing().size() + " missing files.");
    }
    if (!result.missing().isEmpty()) {
      lines.add(
          (copy.playable() ? "" : "The client cannot start without some of these. ")
              + "The game downloads files as it needs them, so play it through its launcher and"
              + " import again.");
    }
    return lines;
  }

  private static Optional<String> revisionOf(Path program) {
    return ClientAccount.revisionOf(InputFile.read(program)).map(text -> text.replace("_64b", ""));
  }
}
