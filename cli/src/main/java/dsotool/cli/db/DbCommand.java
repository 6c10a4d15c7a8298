package dsotool.cli.db;

import picocli.CommandLine.Command;

/** Groups the commands that read the client's database. */
@Command(name = "db", description = "Look things up in the PC client's database.")
public final class DbCommand {}
