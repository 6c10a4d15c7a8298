package dsotool.cli.capture;

import picocli.CommandLine.Command;

@Command(name = "ps2-state")
public final class Ps2StateCommand {}
