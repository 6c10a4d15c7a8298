package dsotool.captures.report.sheet;

import dsotool.captures.traffic.Conversation;
import java.util.List;

/** All that a report asks about one game. */
public interface GameAnalyses {
  List<Analysis> analysesOf(Conversation conversation);

  List<ReportTable> tables();
}
