package dsotool.captures.view;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Frame numbers from {@code first} to {@code last}, both included. */
public record FrameRange(long first, long last) {
  private static final Pattern TYPED = Pattern.compile("(\\d{1,18})(?: ?- ?(\\d{1,18}))?");

  /**
   * Reads {@code 7} or {@code 7-12}. Empty for anything else, and for a range that runs backwards.
   */
  public static Optional<FrameRange> parse(String typed) {
    Matcher numbers = TYPED.matcher(typed.strip());
    if (!numbers.matches()) {
      return Optional.empty();
    }
    long first = Long.parseLong(numbers.group(1));
    long last = numbers.group(2) == null ? first : Long.parseLong(numbers.group(2));
    return first <= last ? Optional.of(new FrameRange(first, last)) : Optional.empty();
  }

  public boolean contains(long frame) {
    return first <= frame && frame <= last;
  }
}
