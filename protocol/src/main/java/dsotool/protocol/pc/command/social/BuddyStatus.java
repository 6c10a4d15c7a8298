package dsotool.protocol.pc.command.social;

import dsotool.protocol.pc.command.Command;
import java.util.List;
import dsotool.protocol.pc.value.Person;

/** The player's friends. Kind 0 is the whole list. */
public record BuddyStatus(int kind, int context, List<Person> people) implements Command {
}
