package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** Shows actors. The client asks about each one that it does not know. */
public record ActorsEnterVicinity(List<Integer> actors) implements Command {}
