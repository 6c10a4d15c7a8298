package dsotool.cli.report;

import dsotool.captures.page.PageWriter;
import dsotool.captures.report.Report;
import dsotool.captures.report.Reporter;
import dsotool.captures.report.sheet.ReportTable;
import dsotool.captures.view.DisplayOptions;
import dsotool.cli.decode.DisplayFlags;
import dsotool.cli.decode.ReadOptions;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Output;
import dsotool.files.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Says what happened in a capture. */
@Command(
    name = "report",
    description = "Say what happened in a capture, and what failed silently.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  dso-tool report demo.jsonl",
      "  dso-tool report demo.jsonl --html demo.html"
    })
public final class ReportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "The capture.")
  Path file;

  @Option(
      names = "--html",
      paramLabel = "OUT",
      description = "Write one self-contained page, with every message.")
  @Nullable Path html;

  @Option(
      names = "--arrival",
      description = "List what each map sends, from 'map loaded' to PlayerReady.")
  boolean arrival;

  @Mixin ReadOptions reading;
  @Mixin DisplayFlags view;
  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    DisplayOptions display = view.display();
    Reporter reporter = new Reporter(display);
    Report report =
        html == null
            ? reporter.finish(reading.read(file, reporter, !display.showSecrets()))
            : writePage(html, reporter, display);
    List<ReportTable> tables = report.tables().stream().filter(this::isWanted).toList();
    if (output.json()) {
      output.printJson(ReportView.toJson(report, tables));
      return Exit.DONE;
    }
    ReportView.print(report, tables, arrival, output);
    if (arrival && tables.get(0).rows().isEmpty()) {
      output.note("No map was loaded in this capture, so there is no arrival.");
    }
    if (html != null) {
      output.line("");
      output.line(
          "The page is "
              + html
              + (report.messages() > PageWriter.MAX_ROWS
                  ? ". It lists the first " + PageWriter.MAX_ROWS + " messages."
                  : "."));
    }
    return Exit.DONE;
  }

  private boolean isWanted(ReportTable table) {
    return table.key().equals("arrival") ? arrival : output.json() || (!arrival && html == null);
  }

  private Report writePage(Path target, Reporter reporter, DisplayOptions display)
      throws IOException {
    try (OutputFile out = OutputFile.whole(target)) {
      PageWriter page = new PageWriter(out.withoutClose(), display);
      Report report =
          reporter.finish(reading.read(file, page.beside(reporter), !display.showSecrets()));
      page.finish(String.valueOf(file.getFileName()), report);
      out.commit();
      return report;
    }
  }
}
