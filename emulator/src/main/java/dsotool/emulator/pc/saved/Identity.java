package dsotool.emulator.pc.saved;

import dsotool.protocol.pc.value.Look;

/** What never changes about a character. */
public record Identity(int id, int accountId, String realm, String name, Look look) {}
