package dsotool.emulator.store;

import java.text.Normalizer;
import java.util.Locale;

/** Says when two names are the same one. */
public final class Names {
  private Names() {}

  /** Equal for names that differ only in letter case or in how their accents are encoded. */
  public static String key(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC)
        .toUpperCase(Locale.ROOT)
        .toLowerCase(Locale.ROOT);
  }
}
