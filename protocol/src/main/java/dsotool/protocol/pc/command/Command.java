package dsotool.protocol.pc.command;

/**
 * The body of a command. Its id and its actor belong to the envelope, since builds differ in them.
 */
public interface Command {}
