package dsotool.protocol.ps2;

import dsotool.protocol.Ipv4;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a body as the console does. Every value is escaped, so none can forge a field. */
public final class TagWriter {
  private final StringBuilder body = new StringBuilder();

  public TagWriter text(String key, String value) {
    return put(key, TagValues.escape(value));
  }

  public TagWriter number(String key, long value) {
    return put(key, Long.toString(value));
  }

  public TagWriter flags(String key, int flags) {
    return put(key, Flags.format(flags));
  }

  public TagWriter address(String key, int ip) {
    return put(key, Ipv4.dotted(ip));
  }

  public TagWriter binary(String key, byte[] bytes) {
    return put(key, "$" + HexFormat.of().formatHex(bytes));
  }

  /** The console's own form of a time, which it neither quotes nor escapes. */
  public TagWriter date(String key, long unixSeconds) {
    return put(key, TagValues.date(unixSeconds));
  }

  /** Each item is quoted by itself. */
  public TagWriter list(String key, List<String> items) {
    return put(
        key,
        items.stream()
            .map(item -> TagValues.escape(item).replace(",", "%2c"))
            .collect(Collectors.joining(",")));
  }

  /** The fields so far, as the value of a field that holds a record of its own. */
  public String record() {
    return body.toString();
  }

  public Frame frame(String verb) {
    return new Frame(verb, "", body + "\0");
  }

  private TagWriter put(String key, String written) {
    body.append(key).append('=').append(written).append('\n');
    return this;
  }
}
