package dsotool.protocol.pc.command.social;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Person;
import java.util.List;

/** The players whom a search has found. */
public record PlayerQueryResult(int context, List<Person> people) implements Command {}
