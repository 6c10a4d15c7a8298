package dsotool.protocol.pc.command.session;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** Tells the map that the client has reached the chat tier. */
public record ChatClientLoggedIn(List<Integer> words) implements Command {}
