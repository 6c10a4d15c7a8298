package dsotool.cli.db;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Output;
import dsotool.cli.io.TerminalProgress;
import dsotool.cli.options.DataOption;
import dsotool.db.install.ClientPaths;
import dsotool.db.install.Extraction;
import dsotool.db.install.Install;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "extract",
    description = "Unpack static.db4 and the maps from a client's bundles into a folder.",
    footerHeading = "%nExample:%n",
    footer = "  dso-tool db extract extracted --client DSOClient")
final class ExtractCommand implements Callable<Integer> {

  @Parameters(paramLabel = "OUT", description = "The folder to write into. No file is replaced.")
  Path target;

  @Option(
      names = "--client",
      paramLabel = "DIR",
      description =
          "The client's install or cache. Default: an imported client, else its usual cache.")
  @Nullable Path client;

  @Mixin DataOption data;
  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    Install install = findFiles();
    List<Extraction.Written> files;
    try (TerminalProgress progress = output.progress()) {
      files = Extraction.toFolder(install, target, progress);
    }
    install.warnings().forEach(output::note);
    WrittenFiles.print(files, "--client", target, output);
    return Exit.DONE;
  }

  private Install findFiles() {
    Path folder =
        Optional.ofNullable(client)
            .or(data::usualClient)
            .orElseThrow(
                () ->
                    CommandFailure.badInput(
                        "this machine has no client cache. Name the client's folder with --client"
                            + " DIR."));
    try (TerminalProgress progress = output.progress()) {
      Install install = Install.inFolder(folder, progress);
      if (install.files().isEmpty()) {
        throw install.lacksDatabase(folder.toString());
      }
      if (install.file(ClientPaths.DATABASE).isEmpty()) {
        output.note(folder + " holds maps, but no static.db4.");
      }
      return install;
    }
  }
}
