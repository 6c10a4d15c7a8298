package dsotool.cli.store;

import dsotool.cli.admin.AdminClient;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.CommandGroup;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.DataOption;
import dsotool.emulator.store.Store;
import dsotool.emulator.store.StoreCopies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Copies the store, and puts a copy back. */
@Command(
    name = "store",
    description = "Back up and restore the accounts and characters.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "%nExamples:",
      "  dso-tool store backup saved.db",
      "  dso-tool store restore saved.db"
    })
public final class StoreCommand extends CommandGroup {
  @Command(
      name = "backup",
      description = "Write a copy of the store to a new file. A server may be running.",
      footer = {"%nExample:", "  dso-tool store backup saved.db"})
  void backup(
      @Parameters(paramLabel = "FILE") Path file, @Mixin DataOption data, @Mixin Output output)
      throws IOException {
    if (!data.hasStore()) {
      throw CommandFailure.badInput(
          "there is no store in " + data.folder() + ". Give the server's --data or --config.");
    }
    StoreCopies.backUp(data.folder(), file);
    if (output.json()) {
      output.printJson(Json.object("file", file, "bytes", Files.size(file)));
    } else {
      output.line("Wrote " + file + ". It holds the players' credentials, so keep it private.");
    }
  }

  @Command(
      name = "restore",
      description =
          "Put a copy in the store's place, and keep the store that was there. Stop the server"
              + " first.",
      footer = {"%nExample:", "  dso-tool store restore saved.db"})
  void restore(
      @Parameters(paramLabel = "FILE") Path file, @Mixin DataOption data, @Mixin Output output)
      throws IOException {
    // SQLite's own lock says so too, but not once the file under a server has been damaged.
    if (!AdminClient.serversOn(data.folder()).isEmpty()) {
      throw CommandFailure.badInput(
          "a server is running on " + data.folder() + ". Stop it, and then restore.");
    }
    Optional<Path> replaced = StoreCopies.restore(file, data.folder());
    if (output.json()) {
      output.printJson(
          Json.object(
              "store", data.folder().resolve(Store.FILE_NAME), "replaced", replaced.orElse(null)));
    } else {
      output.line("Restored " + file + " into " + data.folder() + ".");
      replaced.ifPresent(old -> output.line("The store that was there is kept as " + old + "."));
    }
  }
}
