package dsotool.ids.pc;

import dsotool.ids.pc.FoundCommand.Route;
import java.util.List;

/** What the two routes to a class's vtable come to. */
sealed interface VtableMatch {
  /** Several tables are left only if no creator picks one; they count for what they agree on. */
  record Found(List<Long> vtables, Route via) implements VtableMatch {}

  record Failed(String reason) implements VtableMatch {}
}
