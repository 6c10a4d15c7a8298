package dsotool.captures.wireshark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;

/** Lua literals. They are printable ASCII, so no text can become code or upset an encoding. */
final class LuaText {
  private LuaText() {}

  static String string(String text) {
    return string(text.getBytes(UTF_8));
  }

  static String string(byte[] bytes) {
    StringBuilder literal = new StringBuilder("\"");
    for (byte each : bytes) {
      if (each >= ' ' && each <= '~' && each != '"' && each != '\\') {
        literal.append((char) each);
      } else {
        literal.append("\\x%02x".formatted(each & 0xFF));
      }
    }
    return literal.append('"').toString();
  }

  static String table(String... entries) {
    return table(Stream.of(entries));
  }

  static String table(Stream<String> entries) {
    return entries.collect(joining(", ", "{ ", " }"));
  }
}
