package dsotool.cli.convert;

import picocli.CommandLine.Command;

@Command(name = "convert")
public final class ConvertCommand {}
