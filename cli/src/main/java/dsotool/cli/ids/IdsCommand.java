package dsotool.cli.ids;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Output;
import dsotool.cli.options.DataOption;
import dsotool.ids.InputFile;
import dsotool.ids.InputFile.Kind;
import dsotool.ids.pc.ClientFolder;
import dsotool.ids.pc.ClientIds;
import dsotool.ids.pc.ClientScanner;
import dsotool.ids.pc.IdChange;
import dsotool.ids.pc.IdTables;
import dsotool.ids.pc.ScanOptions;
import dsotool.ids.pc.SetAside;
import dsotool.ids.pc.compare.ClientLayouts;
import dsotool.ids.ps2.Ps2Ids;
import dsotool.ids.ps2.Ps2Scanner;
import dsotool.protocol.pc.build.CommandId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reads command ids out of a client executable. */
@Command(
    name = "ids",
    description = "Read command ids out of a client executable.",
    sortOptions = false,
    footer = {
      "%nThe file is only read, never run. Examples:",
      "  dso-tool ids dro_client64.exe",
      "  dso-tool ids dro_client64.exe --json > ids.json   (for serve and decode: --commands)",
      "  dso-tool ids dro_client64.exe --against ids.json  (what an update moved)",
      "  dso-tool ids dro_client64.exe --layouts mine.layouts (the fields of every command)",
      "  dso-tool ids SLUS_208.24"
    })
public final class IdsCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "A Windows client or its folder, or a PS2 executable. Default: the installed client.")
  @Nullable Path path;

  @Mixin DataOption data;
  @Mixin Output output;

  @Option(names = "--markdown", description = "Print Markdown tables.")
  boolean markdown;

  @Option(
      names = "--against",
      paramLabel = "OLD",
      description = "Show what changed since OLD, an executable or an id table. Exit 1 if any did.")
  @Nullable Path against;

  @Mixin LayoutsOption layouts;

  @Option(
      names = "--root",
      paramLabel = "NAME",
      description = "PC: the base class of all commands. Default: found by itself.")
  @Nullable String root;

  @Option(
      names = "--slot",
      paramLabel = "N",
      description = "PC: the vtable slot of the id getter. Default: ${DEFAULT-VALUE}.")
  int idSlot = ScanOptions.USUAL_ID_SLOT;

  @Option(
      names = "--actor-slot",
      paramLabel = "N",
      description = "PC: the first of the two actor slots. Default: ${DEFAULT-VALUE}.")
  int actorSlot = ScanOptions.USUAL_ACTOR_SLOT;

  @Option(names = "--all", description = "PS2: also list the constants taken for noise.")
  boolean all;

  @Override
  public Integer call() throws IOException {
    if (markdown && output.json()) {
      throw CommandFailure.badInput("--json and --markdown exclude each other. Give one of them.");
    }
    ScanOptions options = new ScanOptions(idSlot, actorSlot, root);
    Page page = new Page(output, markdown);
    InputFile file = open(path);
    if (layouts.isGiven() && (against != null || file.kind() == Kind.ELF)) {
      throw CommandFailure.badInput(
          "--layouts reads one PC client, and does not go with --against or a PS2 executable.");
    }
    if (against != null) {
      return compare(file, open(against), options, new ChangesView(page));
    }
    if (file.kind() == Kind.OTHER) {
      throw file.refused(
          "is not an executable. Name a Windows client (dro_client64.exe) or a PS2 game's"
              + " executable (SLUS_208.24).");
    }
    // Hashing takes a good part of the time that the scan does, so they overlap.
    CompletableFuture<String> sha256 =
        output.json()
            ? CompletableFuture.supplyAsync(file::sha256)
            : CompletableFuture.completedFuture("");
    if (file.kind() == Kind.ELF) {
      Ps2Ids found = Ps2Scanner.scan(file);
      new Ps2View(page, all).print(found, sha256.join());
      return found.ids().isEmpty() ? Exit.FAILED : Exit.DONE;
    }
    ClientIds found = ClientScanner.scan(file, options);
    ClientLayouts recovered = layouts.isGiven() ? layouts.recover(file, found, options) : null;
    new PcView(page).print(found, sha256.join(), recovered);
    boolean isWithheld = recovered != null && !layouts.write(recovered, output);
    return found.commands().isEmpty() || isWithheld ? Exit.FAILED : Exit.DONE;
  }

  private static int compare(InputFile file, InputFile old, ScanOptions options, ChangesView view) {
    if ((file.kind() == Kind.ELF) != (old.kind() == Kind.ELF)) {
      throw CommandFailure.badInput(
          "a PS2 executable can only be compared with another. Name two of one kind.");
    }
    if (file.kind() == Kind.ELF) {
      return view.print(Ps2Scanner.scan(old), Ps2Scanner.scan(file));
    }
    List<CommandId> before =
        old.kind() == Kind.PE ? ClientScanner.scan(old, options).table() : IdTables.read(old);
    ClientIds scanned = file.kind() == Kind.PE ? ClientScanner.scan(file, options) : null;
    List<CommandId> after = scanned != null ? scanned.table() : IdTables.read(file);
    List<SetAside> unresolved = scanned != null ? scanned.unresolved() : List.of();
    return view.print(IdChange.between(before, after, unresolved), after.size());
  }

  private InputFile open(@Nullable Path named) {
    if (named != null && !Files.isDirectory(named)) {
      return InputFile.read(named);
    }
    Path folder = named != null ? named : data.usualClient().orElse(null);
    Path client = folder == null ? null : ClientFolder.executableIn(folder).orElse(null);
    if (client == null) {
      throw CommandFailure.badInput(
          (folder == null ? "no installed client was found" : folder + " holds no client")
              + ". Name its executable: dso-tool ids path/to/dro_client64.exe");
    }
    output.note("Reading " + client);
    return InputFile.read(client);
  }
}
