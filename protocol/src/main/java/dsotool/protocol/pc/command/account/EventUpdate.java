package dsotool.protocol.pc.command.account;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** The schedule of seasons and promotions, the same for every player. */
public record EventUpdate(List<ScheduledEvent> events) implements Command {

  public static final Layout<EventUpdate> LAYOUT =
      f -> new EventUpdate(f.field("events", ScheduledEvent.LAYOUT.list(), EventUpdate::events));
}
