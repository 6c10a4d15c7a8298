package dsotool.instrument.record;

import dsotool.instrument.InstrumentException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A function of the client whose calls are to be recorded.
 *
 * @param dumpArgument which argument points at bytes to record
 * @param bitsArgument which argument holds their length in bits
 * @param minBits calls with fewer bits are passed over
 * @param onReturn whether to dump when the function returns, and add its result
 */
public record FunctionHook(
    String module,
    long offset,
    String name,
    int argumentCount,
    @Nullable Integer dumpArgument,
    int dumpLength,
    @Nullable Integer bitsArgument,
    int minBits,
    boolean onReturn,
    boolean backtrace) {
  public static final String SYNTAX =
      "MODULE+0xOFFSET[:NAME][:args=N][:dump=I][:dumplen=N][:dumpbits=I][:minbits=N][:ret][:bt]";

  private static final Pattern PLACE = Pattern.compile("(.+?)\\s*\\+\\s*0[xX](\\p{XDigit}{1,16})");
  private static final int MAX_ARGUMENTS = 16;
  private static final int MAX_DUMP = 65_536;
  private static final int USUAL_ARGUMENTS = 4;
  private static final int USUAL_DUMP = 64;
  private static final Map<String, Integer> MOST =
      Map.of(
          "args",
          MAX_ARGUMENTS,
          "dump",
          MAX_ARGUMENTS - 1,
          "dumplen",
          MAX_DUMP,
          "dumpbits",
          MAX_ARGUMENTS - 1,
          "minbits",
          999_999_999);

  public static FunctionHook parse(String spec) {
    List<String> parts = List.of(spec.strip().split("\\s*:\\s*", -1));
    Matcher place = PLACE.matcher(parts.get(0));
    if (!place.matches()) {
      throw refused(spec, "Write it as " + SYNTAX + ".");
    }
    long offset = Long.parseUnsignedLong(place.group(2), 16);
    if (offset >>> 32 != 0) {
      throw refused(spec, "That is an absolute address; subtract the module's base from it.");
    }
    String name = parts.get(0);
    Map<String, Integer> options = new HashMap<>();
    for (int i = 1; i < parts.size(); i++) {
      String[] pair = parts.get(i).toLowerCase(Locale.ROOT).split("=", 2);
      if (MOST.containsKey(pair[0])) {
        options.put(pair[0], number(spec, pair, MOST.get(pair[0])));
      } else if (pair.length == 1 && List.of("ret", "bt").contains(pair[0])) {
        options.put(pair[0], 1);
      } else if (pair.length == 1 && i == 1 && !pair[0].isEmpty()) {
        name = parts.get(i);
      } else {
        throw refused(spec, "There is no option '" + parts.get(i) + "' in " + SYNTAX + ".");
      }
    }
    requireWith(spec, options, "dumplen", "dump");
    requireWith(spec, options, "minbits", "dumpbits");
    return new FunctionHook(
        place.group(1),
        offset,
        name,
        options.getOrDefault("args", USUAL_ARGUMENTS),
        options.get("dump"),
        options.getOrDefault("dumplen", options.containsKey("dumpbits") ? MAX_DUMP : USUAL_DUMP),
        options.get("dumpbits"),
        options.getOrDefault("minbits", 0),
        options.containsKey("ret"),
        options.containsKey("bt"));
  }

  private static int number(String spec, String[] pair, int most) {
    if (pair.length < 2 || !pair[1].matches("\\d{1,9}") || Integer.parseInt(pair[1]) > most) {
      throw refused(spec, "Give " + pair[0] + "= a number from 0 to " + most + ".");
    }
    return Integer.parseInt(pair[1]);
  }

  private static void requireWith(
      String spec, Map<String, Integer> options, String key, String needed) {
    if (options.containsKey(key) && !options.containsKey(needed)) {
      throw refused(spec, key + " does nothing without " + needed + "=I.");
    }
  }

  private static InstrumentException refused(String spec, String advice) {
    return new InstrumentException("--hook " + spec + " cannot be used. " + advice);
  }
}
