package dsotool.captures.report.sheet;

import dsotool.captures.traffic.Conversation;
import java.util.List;

/** All that a report asks about one game. */
public interface Subject {
  List<Study> studiesOf(Conversation conversation);

  List<Table> tables();
}
