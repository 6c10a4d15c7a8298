package dsotool.cli.capture;

import picocli.CommandLine.Command;

@Command(name = "capture")
public final class CaptureCommand {}
