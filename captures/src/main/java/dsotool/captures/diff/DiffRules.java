package dsotool.captures.diff;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Part;
import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.Filter;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Shape;
import java.util.Set;

/**
 * What a comparison looks at.
 *
 * @param everything also clocks, keep-alives, keys, and the ids and addresses that each run makes
 *     anew
 * @param ignored commands and fields to leave out, by name
 */
public record DiffRules(boolean everything, Set<String> ignored, DisplayOptions display) {

  public DiffRules {
    ignored = Filter.plain(ignored);
  }

  /** RakNet's own messages are never compared: they tell of the network, not of the game. */
  public boolean compares(Captured message) {
    return message.layer() == Layer.GAME || (everything && message.layer() == Layer.TIMER);
  }

  boolean compares(Part part) {
    return !isIgnored(part.name());
  }

  boolean compares(Field field) {
    boolean varies =
        field.meaning().variesByRun()
            || (field.privacy() == Privacy.SECRET && field.shape() != Shape.UNDECODED);
    return (everything || !varies) && !isIgnored(field.name());
  }

  boolean isIgnored(String name) {
    return !ignored.isEmpty() && ignored.contains(Filter.plain(name));
  }
}
