package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;
import java.util.List;
import dsotool.protocol.pc.value.Person;

/** The players who could be invited. */
public record GroupCandidatesResponse(int context, List<Person> people) implements Command {
}
