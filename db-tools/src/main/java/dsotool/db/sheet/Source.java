package dsotool.db.sheet;

import java.util.List;

/** Something that adds to a sheet. {@code name} is an Id, for the people who read the sheet. */
public record Source(Kind kind, String name, List<Term> terms) {
  public enum Kind {
    BASE,
    ITEM,
    SET,
    EFFECT
  }
}
