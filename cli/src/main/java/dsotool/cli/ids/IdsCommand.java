package dsotool.cli.ids;

import picocli.CommandLine.Command;

/** Reads command ids out of a client executable. */
@Command(name = "ids", description = "Read command ids out of a client executable.")
public final class IdsCommand {}
