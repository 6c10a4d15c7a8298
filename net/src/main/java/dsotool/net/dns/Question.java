package dsotool.net.dns;

import java.util.Locale;

/**
 * A DNS query with one question.
 *
 * @param name spelt as it was asked, with its final dot
 */
public record Question(int id, boolean recursionDesired, String name, int type, int dnsClass) {
  private static final int TYPE_A = 1;
  private static final int TYPE_ANY = 255;
  private static final int CLASS_INTERNET = 1;

  /** The form in which two spellings of a name are equal. */
  public static String canonical(String name) {
    return (name.endsWith(".") ? name.substring(0, name.length() - 1) : name)
        .toLowerCase(Locale.ROOT);
  }

  public boolean wantsIpv4() {
    return (type == TYPE_A || type == TYPE_ANY) && dnsClass == CLASS_INTERNET;
  }
}
