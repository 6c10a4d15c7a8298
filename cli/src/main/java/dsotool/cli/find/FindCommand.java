package dsotool.cli.find;

import picocli.CommandLine.Command;

@Command(name = "find")
public final class FindCommand {}
