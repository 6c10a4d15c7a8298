package dsotool.captures.input;

import dsotool.captures.CaptureException;
import dsotool.files.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;

/**
 * Text with its line numbers, for readers that go on behind a bad line. As a {@link Reader} it
 * gives up to the next closing brace or line end, so that a JSON parser never takes what follows
 * its object.
 */
final class TextLines extends Reader {
  static final int MAX_CHARS = 4 << 20;

  /** An endless line, or endless filler, is refused after so much. */
  private static final int MAX_SKIPPED = 16 * MAX_CHARS;

  private final String name;
  private final Reader in;
  private final char[] buffer = new char[1 << 16];
  private int start;
  private int end;
  private boolean afterCarriageReturn;
  private String line = "";
  private int column;
  private long number;

  TextLines(String name, InputStream bytes) throws IOException {
    this.name = name;
    in = TextFile.reader(bytes);
  }

  /** Of the current line, from 1. */
  long number() {
    return number;
  }

  /** The current line with its line feed, cut at {@link #MAX_CHARS}. */
  String line() {
    return line;
  }

  boolean nextLine() throws IOException {
    StringBuilder next = new StringBuilder();
    boolean ended = false;
    for (long length = 0; !ended && fill(); ) {
      start += afterCarriageReturn && buffer[start] == '\n' ? 1 : 0;
      int from = start;
      while (start < end && buffer[start] != '\n' && buffer[start] != '\r') {
        start++;
      }
      next.append(buffer, from, Math.min(start - from, MAX_CHARS - next.length()));
      length = checked(length + start - from);
      ended = start < end;
      afterCarriageReturn = ended && buffer[start++] == '\r';
    }
    line = ended || !next.isEmpty() ? next.append('\n').toString() : "";
    column = 0;
    number++;
    return !line.isEmpty();
  }

  /** Goes to where the next record starts, past the punctuation of an enclosing array. */
  boolean skipFiller() throws IOException {
    for (long skipped = 0; column < line.length() || nextLine(); column++) {
      // Joined files have a BOM in the middle, and a crash can leave NULs.
      if (line.charAt(column) > ' ' && "\uFEFF[],".indexOf(line.charAt(column)) < 0) {
        return true;
      }
      skipped = checked(skipped + 1);
    }
    return false;
  }

  char peek() {
    return line.charAt(column);
  }

  void skipRestOfLine() {
    column = line.length();
  }

  void restartLine() {
    column = 0;
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (column == line.length() && !nextLine()) {
      return -1;
    }
    int brace = line.indexOf('}', column);
    int count = Math.min(length, (brace < 0 ? line.length() : brace + 1) - column);
    line.getChars(column, column + count, into, offset);
    column += count;
    return count;
  }

  /** The stream is its opener's to close. */
  @Override
  public void close() {}

  private long checked(long skipped) {
    if (skipped > MAX_SKIPPED) {
      throw new CaptureException(
          name + " has over 64 Mi characters without a record, so it is no capture.");
    }
    return skipped;
  }

  private boolean fill() throws IOException {
    if (start == end) {
      start = 0;
      end = Math.max(0, in.read(buffer));
    }
    return start < end;
  }
}
