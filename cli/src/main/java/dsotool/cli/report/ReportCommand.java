package dsotool.cli.report;

import dsotool.captures.page.PageWriter;
import dsotool.captures.report.Report;
import dsotool.captures.report.Reporter;
import dsotool.captures.report.sheet.ReportTable;
import dsotool.captures.view.DisplayOptions;
import dsotool.cli.decode.DisplayFlags;
import dsotool.cli.decode.FileLabels;
import dsotool.cli.decode.ReadOptions;
import dsotool.cli.io.CommandFailure;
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
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "The captures; each gets its own report." + ReadOptions.OR_STDIN)
  List<Path> files;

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
    if (html != null && files.size() > 1) {
      throw CommandFailure.badInput("--html writes the page of one capture. Name only one.");
    }
    ReadOptions.requireStdinOnce(files);
    DisplayOptions display = view.display();
    for (int i = 0; i < files.size(); i++) {
      if (files.size() > 1 && !output.json()) {
        if (i > 0) {
          output.line("");
        }
        output.line("==> " + files.get(i) + " <==");
      }
      report(files.get(i), display);
    }
    return Exit.DONE;
  }

  private void report(Path file, DisplayOptions display) throws IOException {
    Reporter reporter = new Reporter(display);
    Report report =
        html == null
            ? reporter.finish(reading.readWithTraces(file, reporter, !display.showSecrets()))
            : writePage(file, html, reporter, display);
    List<ReportTable> tables = report.tables().stream().filter(this::isWanted).toList();
    if (output.json()) {
      output.printJson(new FileLabels(files).json(file, ReportView.toJson(report, tables)));
      return;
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
  }

  private boolean isWanted(ReportTable table) {
    return table.key().equals("arrival") ? arrival : output.json() || (!arrival && html == null);
  }

  private Report writePage(Path file, Path target, Reporter reporter, DisplayOptions display)
      throws IOException {
    try (OutputFile out = OutputFile.whole(target)) {
      PageWriter page = new PageWriter(out.withoutClose(), display, view::meshOf);
      Report report =
          reporter.finish(
              reading.readWithTraces(file, page.beside(reporter), !display.showSecrets()));
      page.finish(
          ReadOptions.isStdin(file) ? "standard input" : String.valueOf(file.getFileName()),
          report);
      out.commit();
      return report;
    }
  }
}
