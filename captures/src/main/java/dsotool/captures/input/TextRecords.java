package dsotool.captures.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Cuts text into JSON records, however an editor or a shell has saved it. */
final class TextRecords {
  static final int MAX_CHARS = 4 << 20;

  private final Reader in;
  private final char[] buffer = new char[1 << 16];
  private int start;
  private int end;
  private boolean afterCarriageReturn;
  private long lines;
  private long firstLine;

  TextRecords(Window bytes) throws IOException {
    in = new InputStreamReader(bytes, charsetOf(bytes));
  }

  /** The line on which the last record began. */
  long line() {
    return firstLine;
  }

  /** A line without the punctuation of an enclosing array, cut at {@link #MAX_CHARS}. */
  @Nullable String next() throws IOException {
    for (String line = nextLine(); line != null; line = nextLine()) {
      firstLine = lines;
      int from = 0;
      while (from < line.length() && isFiller(line.charAt(from))) {
        from++;
      }
      if (from < line.length()) {
        String record = line.substring(from).stripTrailing();
        return record.equals("{") ? indentedObject() : record;
      }
    }
    return null;
  }

  /** As jq and PowerShell print an object: a line for each key. */
  private String indentedObject() throws IOException {
    StringBuilder object = new StringBuilder("{");
    for (String line = nextLine(); line != null; line = nextLine()) {
      object.append(line);
      if (line.stripLeading().startsWith("}") || object.length() >= MAX_CHARS) {
        break;
      }
    }
    return object.toString();
  }

  private @Nullable String nextLine() throws IOException {
    StringBuilder line = new StringBuilder();
    while (fill()) {
      if (afterCarriageReturn && buffer[start] == '\n') {
        start++;
      }
      afterCarriageReturn = false;
      int from = start;
      while (start < end && buffer[start] != '\n' && buffer[start] != '\r') {
        start++;
      }
      line.append(buffer, from, Math.min(start - from, MAX_CHARS - line.length()));
      if (start < end) {
        afterCarriageReturn = buffer[start++] == '\r';
        lines++;
        return line.toString();
      }
    }
    lines++;
    return line.isEmpty() ? null : line.toString();
  }

  private boolean fill() throws IOException {
    if (start == end) {
      start = 0;
      end = Math.max(0, in.read(buffer));
    }
    return start < end;
  }

  /** Joined files have a BOM in the middle, and a crash can leave NULs. */
  static boolean isFiller(char c) {
    return c <= ' ' || c == '\uFEFF' || c == '[' || c == ']' || c == ',';
  }

  private static Charset charsetOf(Window bytes) throws IOException {
    int first = bytes.has(2) ? bytes.u8(0) : '{';
    int second = bytes.has(2) ? bytes.u8(1) : '"';
    if (first == 0xFF || (first != 0 && second == 0)) {
      return StandardCharsets.UTF_16LE;
    }
    return first == 0xFE || (first == 0 && second != 0) ? StandardCharsets.UTF_16BE : UTF_8;
  }
}
