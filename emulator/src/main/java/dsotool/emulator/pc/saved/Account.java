package dsotool.emulator.pc.saved;

import dsotool.protocol.pc.message.SessionId;

/** An account made by {@code account add}. The session id is its one credential. */
public record Account(int id, String name, SessionId session) {}
