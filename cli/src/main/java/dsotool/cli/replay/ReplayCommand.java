package dsotool.cli.replay;

import picocli.CommandLine.Command;

@Command(name = "replay")
public final class ReplayCommand {}
