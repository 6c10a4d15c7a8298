package dsotool.captures.report.sheet;

import dsotool.captures.traffic.Conversation;
import dsotool.protocol.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Collects findings, and the signs of who made the traffic. */
public final class Findings {
  private static final int MAX_KEPT = 200;
  private static final int MAX_NAME_CHARS = 100;

  private final List<Finding> kept = new ArrayList<>();
  private final Map<Origin, Set<String>> signs = new EnumMap<>(Origin.class);
  private long count;

  /** Text from the wire, cut to what a report may keep of it. */
  public static String shortened(String name) {
    return name.length() <= MAX_NAME_CHARS ? name : name.substring(0, MAX_NAME_CHARS) + "...";
  }

  public void add(String kind, @Nullable Conversation conversation, Place place, String text) {
    if (count++ < MAX_KEPT) {
      kept.add(new Finding(kind, conversation, place, text));
    }
  }

  /** For a cause that makes every other finding doubtful. */
  public void replaceAll(String kind, Conversation first, String text) {
    kept.clear();
    count = 0;
    add(kind, first, new Place(first.firstFrame(), 0, Side.CLIENT), text);
  }

  /** {@code reason} is a fixed text, never one from the wire. */
  public void sign(Origin origin, String reason) {
    signs.computeIfAbsent(origin, unused -> new TreeSet<>()).add(reason);
  }

  /** The earliest first. */
  public List<Finding> list() {
    return kept.stream().sorted(Comparator.comparingLong(Finding::frame)).toList();
  }

  public long count() {
    return count;
  }

  public Origin origin() {
    return signs.keySet().stream().findFirst().orElse(Origin.NO_SIGN);
  }

  public List<String> reasons() {
    return signs.values().stream().flatMap(Set::stream).toList();
  }
}
