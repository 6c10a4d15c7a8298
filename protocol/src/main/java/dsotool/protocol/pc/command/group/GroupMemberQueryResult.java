package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Person;
import java.util.List;

/**
 * Who is in that group. Status 0 must come with members; status 1 without any closes the window.
 */
public record GroupMemberQueryResult(int status, int context, int group, List<Person> members)
    implements Command {}
