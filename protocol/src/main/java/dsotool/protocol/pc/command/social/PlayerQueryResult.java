package dsotool.protocol.pc.command.social;

import dsotool.protocol.pc.command.Command;
import java.util.List;
import dsotool.protocol.pc.value.Person;

/** The players whom a search has found. */
public record PlayerQueryResult(int context, List<Person> people) implements Command {
}
