package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;
import java.util.List;
import dsotool.protocol.pc.value.Person;

/** Who is in that group. Status 0 must come with members; status 1 without any closes the window. */
public record GroupMemberQueryResult(int status, int context, int group, List<Person> members) implements Command {
}
