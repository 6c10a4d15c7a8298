package dsotool.cli.report;

import picocli.CommandLine.Command;

@Command(name = "report")
public final class ReportCommand {}
