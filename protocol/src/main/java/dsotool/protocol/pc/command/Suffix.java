package dsotool.protocol.pc.command;

/** What the server writes after a command's actor. Only skill commands have one. */
public interface Suffix {}
