package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** Hides actors; the client goes on knowing them. */
public record ActorsLeftVicinity(List<Integer> actors) implements Command {}
