package dsotool.protocol.pc.command.account;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** The schedule of seasons and promotions, the same for every player. */
public record EventUpdate(List<ScheduledEvent> events) implements Command {}
