package dsotool.emulator.store;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Says when two names are the same one, and which names could deceive a reader. */
public final class Names {
  /** What shows as nothing or as a blank: all spaces but the plain one, fillers, selectors. */
  private static final Pattern INVISIBLE =
      Pattern.compile(
          "[\\p{C}\\p{Z}\\x{34F}\\x{115F}\\x{1160}\\x{17B4}\\x{17B5}\\x{180B}-\\x{180F}\\x{2800}\\x{3164}\\x{FE00}-\\x{FE0F}\\x{FFA0}\\x{FFFC}\\x{FFFD}\\x{1D159}\\x{E0100}-\\x{E01EF}&&[^"
              + " ]]");

  private static final Pattern ODD_SPACING = Pattern.compile("^ | $|  |(^| )\\p{M}");

  /** Cyrillic and Greek letters, and the Latin ones that are drawn the same. */
  private static final String FOREIGN = "АВЕКМНОРСТХУІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧον";

  private static final String LATIN = "ABEKMHOPCTXYIJSaeopcyxijsABEZHIKMNOPTYXov";

  private Names() {}

  /** Equal for names that differ only in letter case or in how their accents are encoded. */
  public static String key(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC)
        .toUpperCase(Locale.ROOT)
        .toLowerCase(Locale.ROOT);
  }

  /** Whether every character of it can be seen. */
  public static boolean isVisible(String name) {
    return !INVISIBLE.matcher(name).find() && !ODD_SPACING.matcher(name).find();
  }

  /** Equal for names that look the same. For a name in ASCII with single spaces it is the key. */
  public static String appearance(String name) {
    String plain =
        INVISIBLE.matcher(Normalizer.normalize(name, Normalizer.Form.NFKC)).replaceAll("");
    char[] letters = plain.strip().replaceAll(" +", " ").toCharArray();
    for (int i = 0; i < letters.length; i++) {
      int at = FOREIGN.indexOf(letters[i]);
      letters[i] = at < 0 ? letters[i] : LATIN.charAt(at);
    }
    return key(new String(letters));
  }
}
