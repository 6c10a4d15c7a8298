package dsotool.ids.ps2;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;

/**
 * The outcome of scanning a PS2 executable.
 *
 * @param ids best first
 * @param noise printable constants that have no id's shape, or are used as something else
 * @param receivers the functions that are passed several ids, busiest first
 */
public record Ps2Ids(List<FourLetterId> ids, List<FourLetterId> noise, List<Receiver> receivers) {

  /** A function that is passed many different ids either sends them or selects by them. */
  public record Receiver(long address, List<String> ids) {}

  /** The ids that are here and not in {@code other}. */
  public List<FourLetterId> missingFrom(Ps2Ids other) {
    Set<Integer> theirs = other.ids.stream().map(FourLetterId::value).collect(toSet());
    return ids.stream().filter(id -> !theirs.contains(id.value())).toList();
  }
}
