package dsotool.emulator.ps2.saved;

/** A sign-in to an account. It holds until the account's revision is raised. */
public record Ps2Login(int accountId, int revision) {}
