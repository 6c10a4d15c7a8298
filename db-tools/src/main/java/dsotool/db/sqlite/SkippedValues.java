package dsotool.db.sqlite;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A bounded list of the values that were passed over, since one odd row must not stop a load. */
public final class SkippedValues {
  private static final int MOST_KEPT = 1000;
  private static final int LONGEST_NOTE = 300;

  private final List<String> notes = new ArrayList<>();
  private long count;

  public void add(String note) {
    if (++count <= MOST_KEPT) {
      notes.add(note.length() > LONGEST_NOTE ? note.substring(0, LONGEST_NOTE) + "..." : note);
    }
  }

  public List<String> list() {
    Stream<String> rest =
        count > MOST_KEPT ? Stream.of("and " + (count - MOST_KEPT) + " more") : Stream.empty();
    return Stream.concat(notes.stream(), rest).toList();
  }
}
