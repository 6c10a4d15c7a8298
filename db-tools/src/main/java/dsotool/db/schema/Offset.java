package dsotool.db.schema;

import dsotool.db.ClientDataException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A user's correction to a table's numbering: from {@code firstRowid} on, the wire index is rowid +
 * {@code amount}. A database that lacks some rows of the client's needs one for the rows after
 * them.
 */
public record Offset(String table, int amount, long firstRowid) {
  /** What holds for a database that comes from the very client that connects. */
  public static final int USUAL = -1;

  public static final long EVERY_ROW = Long.MIN_VALUE;

  private static final Pattern FORM = Pattern.compile("([^=]+)=([+-]?\\d{1,9})(?:@(\\d{1,18}))?");

  /** Reads {@code TABLE=N} or {@code TABLE=N@ROWID}. */
  public static Offset parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw new ClientDataException(
          "'" + text + "' is not an offset. Write TABLE=N or TABLE=N@ROWID, such as effect=15.");
    }
    return new Offset(
        parts.group(1),
        Integer.parseInt(parts.group(2)),
        parts.group(3) == null ? EVERY_ROW : Long.parseLong(parts.group(3)));
  }

  @Override
  public String toString() {
    return table + "=" + amount + (firstRowid == EVERY_ROW ? "" : "@" + firstRowid);
  }
}
