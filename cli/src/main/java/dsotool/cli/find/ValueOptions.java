package dsotool.cli.find;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dsotool.captures.find.SearchValue;
import dsotool.captures.find.ValueSearch;
import dsotool.cli.io.CommandFailure;
import dsotool.protocol.wire.Bits;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that give the value to look for. */
final class ValueOptions {
  @Option(
      names = "--u32",
      paramLabel = "N",
      description = "A whole number of 32 bits; 4,814 and 0x12CE are fine.")
  @Nullable String u32;

  @Option(names = "--u8", paramLabel = "N", description = "A whole number of 8 bits.")
  @Nullable String u8;

  @Option(names = "--u16", paramLabel = "N", description = "A whole number of 16 bits.")
  @Nullable String u16;

  @Option(names = "--u64", paramLabel = "N", description = "A whole number of 64 bits.")
  @Nullable String u64;

  @Option(
      names = "--f32",
      paramLabel = "X",
      description = "A float. 12.3 finds whatever rounds to 12.3.")
  @Nullable String f32;

  @Option(names = "--text", paramLabel = "TEXT", description = "Text, with its case.")
  @Nullable String text;

  @Option(
      names = "--hex",
      paramLabel = "BYTES",
      description = "Bytes in wire order; spaces, colons and 0x are fine.")
  @Nullable String hex;

  ValueSearch search() {
    if (Stream.of(u8, u16, u32, u64, f32, text, hex).filter(Objects::nonNull).count() != 1) {
      throw CommandFailure.badInput(
          "give one value, with --u32, --u16, --u8, --u64, --f32, --text or --hex.");
    }
    if (hex != null) {
      SearchValue bytes =
          SearchValue.hex(hex)
              .orElseThrow(
                  () ->
                      CommandFailure.badInput(
                          "--hex takes 1 to %d bytes, with two hex digits for each, such as 'ce 12 00'."
                              .formatted(SearchValue.MAX_HEX_BYTES)));
      return new ValueSearch(bytes, new String(bytes.bits().toByteArray(), UTF_8));
    }
    if (u8 != null) {
      return whole(u8, 8);
    }
    if (text != null) {
      if (text.isEmpty()) {
        throw CommandFailure.badInput("--text is empty. Give the text to look for.");
      }
      return new ValueSearch(SearchValue.exact("text", Bits.of(text.getBytes(UTF_8))), text);
    }
    if (f32 != null) {
      if (!f32.strip().matches("[+-]?\\d{0,30}\\.?\\d{1,30}")) {
        throw CommandFailure.badInput(
            "--f32 takes a number with a point, such as 12.5, not " + f32 + ".");
      }
      return new ValueSearch(SearchValue.rounded(new BigDecimal(f32.strip())), f32.strip());
    }
    return u16 != null
        ? whole(u16, 16)
        : u32 != null ? whole(u32, 32) : whole(requireNonNull(u64), 64);
  }

  /** The text that is looked for; empty for a number. */
  String asText() {
    return Objects.requireNonNullElse(text, "");
  }

  String adviceIfAbsent() {
    if (hex != null) {
      return "The bytes are taken in wire order, in which the PC game's numbers are little-endian.";
    }
    if (text != null) {
      return "Case counts, and the wire may hold an index in place of the text: try 'db search'.";
    }
    return "The wire may hold the value in another width or unit: try "
        + (f32 != null ? "--u32 or --u16." : u16 != null ? "--u32 or --f32." : "--u16 or --f32.");
  }

  /** A negative number is looked for in two's complement. */
  private static ValueSearch whole(String typed, int width) {
    String plain = typed.strip().toLowerCase(Locale.ROOT);
    BigInteger value = null;
    if (plain.matches("0x\\p{XDigit}+")) {
      value = new BigInteger(plain.substring(2), 16);
    } else if (plain.matches("-?(\\d+|\\d{1,3}([,._' ]\\d{3})+)")) {
      value = new BigInteger(plain.replaceAll("[^-\\d]", ""));
    }
    if (value == null || value.bitLength() > (value.signum() < 0 ? width - 1 : width)) {
      throw CommandFailure.badInput(
          "--u%d takes a whole number that fits %d bits, not %s.".formatted(width, width, typed));
    }
    return new ValueSearch(
        SearchValue.whole("u" + width, value.longValue(), width / 8), value.toString());
  }
}
