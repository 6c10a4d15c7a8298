package dsotool.cli.doctor;

import picocli.CommandLine.Command;

@Command(name = "doctor")
public final class DoctorCommand {}
