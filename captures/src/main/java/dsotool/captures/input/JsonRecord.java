package dsotool.captures.input;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dsotool.captures.CommandTrace;
import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.captures.traffic.BareLine;
import dsotool.captures.traffic.Numbered;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One object of a JSON Lines capture, with each value as text.
 *
 * @param widths those of a trace, with 0 for what is no width; null if it has no such list
 */
record JsonRecord(Map<String, String> values, @Nullable List<Integer> widths) {
  private static final Pattern HEX_SEPARATORS = Pattern.compile("(?i)\\b0x|[\\s:,\\-]");

  private static final int MAX_BARE_BYTES = 1 << 20;
  private static final int MAX_BUILD_CHARS = 64;
  private static final int MAX_COMMAND_CHARS = 256;
  private static final List<String> TRAFFIC_KEYS =
      List.of("from_server", "conn", "server_port", "src_port", "dst_port", "proto");

  /** A record that is sound JSON, but no payload. */
  static final class Unusable extends Exception {
    Unusable(String problem) {
      super(problem, null, false, false);
    }
  }

  static JsonRecord read(JsonParser parser) throws IOException {
    Map<String, String> values = new HashMap<>();
    List<Integer> widths = null;
    parser.nextToken();
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      JsonToken token = parser.nextToken();
      if (token.isScalarValue() && token != JsonToken.VALUE_NULL) {
        values.put(key, parser.getText());
      }
      if (token == JsonToken.START_ARRAY && key.equals("widths")) {
        widths = readWidths(parser);
      } else {
        skipValue(parser);
      }
    }
    return new JsonRecord(values, widths);
  }

  private static List<Integer> readWidths(JsonParser parser) throws IOException {
    List<Integer> widths = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      long width = wholeNumber(parser.getText());
      widths.add(width > 0 && width <= Integer.MAX_VALUE ? (int) width : 0);
      skipValue(parser);
    }
    return widths;
  }

  private static void skipValue(JsonParser parser) throws IOException {
    if (parser.currentToken().isStructStart() && parser.currentTokenLocation().getColumnNr() == 1) {
      throw new JsonParseException(parser, "the next record has begun");
    }
    parser.skipChildren();
  }

  boolean isTrace() {
    return word("kind").equals(CommandTrace.KIND) && !values.containsKey("hex");
  }

  CommandTrace toTrace() throws Unusable {
    if (widths == null || widths.contains(0) || widths.size() > CommandTrace.MAX_READS) {
      throw new Unusable(
          "its \"widths\" is no list of up to " + CommandTrace.MAX_READS + " counts of bits");
    }
    String command = required("command");
    if (command.length() > MAX_COMMAND_CHARS) {
      throw new Unusable("its \"command\" is over " + MAX_COMMAND_CHARS + " characters");
    }
    required("id");
    return new CommandTrace(
        number("time", 0, Long.MAX_VALUE),
        number("after_frame", 0, Long.MAX_VALUE),
        (int) number("pid", 0, Integer.MAX_VALUE),
        number("thread", 0, Long.MAX_VALUE),
        (int) number("id", 0, 0xFFFF),
        command,
        step(),
        widths,
        (int) number("failed_read", CommandTrace.NONE, widths.size() - 1),
        flag("accepted"));
  }

  private CommandTrace.Step step() throws Unusable {
    return switch (word("step")) {
      case "body" -> CommandTrace.Step.BODY;
      case "trailer" -> CommandTrace.Step.TRAILER;
      default -> throw new Unusable("its \"step\" is neither body nor trailer");
    };
  }

  boolean isHookCall() {
    return values.containsKey("kind") && !values.containsKey("hex");
  }

  /** Whether it says nothing of a connection. */
  boolean isBare() {
    return TRAFFIC_KEYS.stream().noneMatch(values::containsKey);
  }

  BareLine toBareLine(long line) throws Unusable {
    Bits bytes = hex();
    if (bytes.length() == 0 || bytes.byteCount() > MAX_BARE_BYTES) {
      throw new Unusable("its \"hex\" is " + (bytes.length() == 0 ? "empty" : "over 1 MiB"));
    }
    long bits = number("bits", bytes.length(), Integer.MAX_VALUE);
    if ((bits + 7) / Byte.SIZE != bytes.byteCount()) {
      throw new Unusable(
          "its \"bits\" is %d, but its \"hex\" holds %d to %d"
              .formatted(bits, bytes.length() - 7, bytes.length()));
    }
    String build = word("build");
    if (build.length() > MAX_BUILD_CHARS) {
      throw new Unusable("its \"build\" is over " + MAX_BUILD_CHARS + " characters");
    }
    return new BareLine(
        line,
        bytes,
        values.containsKey("bits") ? Integer.valueOf((int) bits) : null,
        form(),
        sender(),
        build.isEmpty() ? null : build);
  }

  private BareLine.@Nullable Form form() throws Unusable {
    return switch (word("layer")) {
      case "" -> null;
      case "datagram" -> BareLine.Form.DATAGRAM;
      case "message" -> BareLine.Form.MESSAGE;
      case "lobby" -> BareLine.Form.LOBBY;
      default -> throw new Unusable("its \"layer\" is not datagram, message or lobby");
    };
  }

  private @Nullable Side sender() throws Unusable {
    String key = values.containsKey("direction") ? "direction" : "from";
    return switch (word(key)) {
      case "" -> null;
      case "c2s", "client" -> Side.CLIENT;
      case "s2c", "server" -> Side.SERVER;
      default -> throw new Unusable("its \"" + key + "\" is not c2s, s2c, client or server");
    };
  }

  private String word(String key) {
    return values.getOrDefault(key, "").strip().toLowerCase(Locale.ROOT);
  }

  long version() throws Unusable {
    return number("v", 0, Long.MAX_VALUE);
  }

  Numbered toPayload(long frameIfNone) throws Unusable {
    Bits bytes = hex();
    Side from = flag("from_server") ? Side.SERVER : Side.CLIENT;
    // The reference's earliest form has two ports in place of a connection and a server port.
    long serverPort =
        number(
            "server_port",
            number(from == Side.SERVER ? "src_port" : "dst_port", 0, 0xFFFF),
            0xFFFF);
    String connection = values.get("conn");
    if (connection == null) {
      connection = "client:" + number(from == Side.SERVER ? "dst_port" : "src_port", 0, 0xFFFF);
    }
    return new Numbered(
        number("frame", frameIfNone, Long.MAX_VALUE),
        new Payload(
            number("time", 0, Long.MAX_VALUE),
            protocol(),
            shortened(connection),
            (int) serverPort,
            from,
            bytes,
            origin()));
  }

  private Payload.@Nullable Origin origin() throws Unusable {
    return values.containsKey("pid")
            || values.containsKey("local_port")
            || values.containsKey("truncated")
        ? new Payload.Origin(
            (int) number("pid", 0, Integer.MAX_VALUE),
            (int) number("local_port", 0, 0xFFFF),
            values.containsKey("truncated") && flag("truncated"))
        : null;
  }

  private static String shortened(String connection) throws Unusable {
    if (connection.length() > 200) {
      throw new Unusable("its \"conn\" is over 200 characters");
    }
    return connection.strip();
  }

  private Bits hex() throws Unusable {
    String hex = required("hex");
    try {
      return Bits.ofHex(hex);
    } catch (IllegalArgumentException spacedOrBad) {
      try {
        return Bits.ofHex(HEX_SEPARATORS.matcher(hex).replaceAll(""));
      } catch (IllegalArgumentException bad) {
        throw new Unusable("its \"hex\" is not two hex digits for each byte");
      }
    }
  }

  private boolean flag(String key) throws Unusable {
    return switch (required(key).strip().toLowerCase(Locale.ROOT)) {
      case "true", "1" -> true;
      case "false", "0" -> false;
      default -> throw new Unusable("its \"" + key + "\" is neither true nor false");
    };
  }

  private Protocol protocol() throws Unusable {
    return switch (values.getOrDefault("proto", "udp").strip().toLowerCase(Locale.ROOT)) {
      case "udp" -> Protocol.UDP;
      case "tcp" -> Protocol.TCP;
      default -> throw new Unusable("its \"proto\" is neither udp nor tcp");
    };
  }

  private String required(String key) throws Unusable {
    String value = values.get(key);
    if (value == null) {
      throw new Unusable("it has no \"" + key + "\"");
    }
    return value;
  }

  private long number(String key, long ifAbsent, long most) throws Unusable {
    String text = values.get(key);
    if (text == null) {
      return ifAbsent;
    }
    long value = wholeNumber(text.strip());
    if (value < 0 || value > most) {
      throw new Unusable("its \"" + key + "\" is no whole number in range");
    }
    return value;
  }

  /** Tools that hold every number as a double write 2190.0 and 1.7e15. Negative if it is none. */
  private static long wholeNumber(String text) {
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException notPlain) {
      try {
        double value = Double.parseDouble(text);
        return value == Math.rint(value) && value < 0x1p63 ? (long) value : -1;
      } catch (NumberFormatException noNumber) {
        return -1;
      }
    }
  }
}
