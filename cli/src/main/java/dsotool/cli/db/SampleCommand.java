package dsotool.cli.db;

import dsotool.cli.io.Exit;
import dsotool.cli.io.Output;
import dsotool.db.Progress;
import dsotool.db.install.ClientPaths;
import dsotool.db.install.Extraction;
import dsotool.db.install.Install;
import dsotool.db.sample.SampleWorld;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "sample",
    description = "Write out the sample world, a small invented game in the client's schema.",
    footerHeading = "%nExamples:%n",
    footer = {"  dso-tool db sample world", "  dso-tool db sample sample.db4"})
final class SampleCommand implements Callable<Integer> {
  private static final Pattern DATABASE_NAME = Pattern.compile("(?i)\\.(db4|db|sqlite3?)$");

  @Parameters(
      paramLabel = "OUT",
      description = "A folder, for --client; or a file ending in .db4, .db or .sqlite, for --db.")
  Path target;

  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    Install sample = SampleWorld.install();
    if (DATABASE_NAME.matcher(target.toString()).find()) {
      byte[] database = sample.file(ClientPaths.DATABASE).orElseThrow().read();
      WrittenFiles.print(List.of(Extraction.toFile(database, target)), "--db", target, output);
    } else {
      WrittenFiles.print(
          Extraction.toFolder(sample, target, Progress.SILENT), "--client", target, output);
    }
    return Exit.DONE;
  }
}
