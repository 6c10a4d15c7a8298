package dsotool.protocol.pc.build;

import dsotool.protocol.Side;

/** All that a layout may depend on: the client's build, and who is speaking. */
public record Dialect(ClientBuild build, Side from) {}
