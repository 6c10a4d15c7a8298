package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Person;
import java.util.List;

/**
 * The receiver's whole group, with the receiver among its members, or zeros for none. It is
 * isLeader that lets the player remove members and edit the group.
 */
public record GroupStatus(
    int kind,
    int group,
    int leader,
    int context,
    boolean isLeader,
    List<Person> members,
    String name,
    boolean hidden,
    String description)
    implements Command {}
