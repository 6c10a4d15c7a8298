package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Person;
import java.util.List;

/** The players who could be invited. */
public record GroupCandidatesResponse(int context, List<Person> people) implements Command {}
