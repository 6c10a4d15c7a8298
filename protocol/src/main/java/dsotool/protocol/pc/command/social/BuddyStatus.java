package dsotool.protocol.pc.command.social;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Person;
import java.util.List;

/** The player's friends. Kind 0 is the whole list. */
public record BuddyStatus(int kind, int context, List<Person> people) implements Command {}
