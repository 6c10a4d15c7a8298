package dsotool.captures.redact;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.protocol.Address;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/**
 * Makes stand-ins of the same length. One value always gets the same one, so that a redacted
 * capture still hangs together. They come from a hash under a key that is never kept, so they
 * cannot be undone.
 */
public final class Replacements {
  private static final int FIRST_ID = 2_000_000_000;
  private static final int ID_COUNT = 100_000_000;
  private static final Pattern DOTTED =
      Pattern.compile("(?<![\\d.])\\d{1,3}(\\.\\d{1,3}){3}(?!\\.?\\d)");

  /** By its number of digits: first octets that no public address has. */
  private static final List<Integer> FIRST_OCTETS = List.of(0, 10, 240);

  private final byte[] key = new byte[32];

  public Replacements(RandomGenerator random) {
    random.nextBytes(key);
  }

  public byte[] bytes(String original, int count) {
    byte[] bytes = new byte[count];
    String seed = HexFormat.of().formatHex(digest(original));
    for (int at = 0; at < count; at += key.length) {
      System.arraycopy(digest(at + ":" + seed), 0, bytes, at, Math.min(key.length, count - at));
    }
    return bytes;
  }

  /** Zero means "none" on the wire, and stays. */
  public int id(int original) {
    return original == 0 ? 0 : FIRST_ID + below(ID_COUNT, "id " + original);
  }

  /**
   * Letters, as many as {@code original} has characters. The lobby ignores case, so this does too.
   */
  public String name(String original) {
    StringBuilder name = new StringBuilder();
    byte[] noise = bytes(original.toLowerCase(Locale.ROOT), original.length());
    for (int i = 0; i < noise.length; i++) {
      char letter = (char) ('a' + (noise[i] & 0xFF) % 25);
      // Never the letter that stood there, so that not even a short name survives by chance.
      letter = letter == Character.toLowerCase(original.charAt(i)) ? 'z' : letter;
      name.append(i == 0 ? Character.toUpperCase(letter) : letter);
    }
    return name.toString();
  }

  public String hexDigits(String original) {
    return HexFormat.of()
        .formatHex(bytes(original, original.length()))
        .substring(0, original.length());
  }

  /**
   * A private address stays. A public one gets a reserved one with as many digits in each octet.
   */
  public int address(int ip) {
    if (!isPublic(ip)) {
      return ip;
    }
    int standIn = FIRST_OCTETS.get(String.valueOf(ip >>> 24).length() - 1);
    for (int shift = 16; shift >= 0; shift -= 8) {
      int octet = ip >>> shift & 0xFF;
      int least = octet < 10 ? 0 : octet < 100 ? 10 : 100;
      int count = octet < 10 ? 10 : octet < 100 ? 90 : 156;
      standIn = standIn << 8 | (least + below(count, "ip " + ip + " " + shift));
    }
    return standIn;
  }

  /** The text with every public IPv4 address in it replaced. */
  public String addressesIn(String text) {
    return DOTTED.matcher(text).replaceAll(found -> dotted(found.group()));
  }

  /** A host, or {@code host:port}. */
  public String endpoint(String text) {
    int colon = text.lastIndexOf(':');
    String host =
        colon >= 0 && text.substring(colon + 1).matches("\\d{1,5}")
            ? text.substring(0, colon)
            : text;
    String rest = text.substring(host.length());
    if (Address.parseIp(host).isPresent()) {
      return dotted(host) + rest;
    }
    return host.equals("localhost") ? text : name(host).toLowerCase(Locale.ROOT) + rest;
  }

  private String dotted(String text) {
    OptionalInt ip = Address.parseIp(text);
    if (ip.isEmpty() || !isPublic(ip.getAsInt())) {
      return text;
    }
    String standIn = new Address(address(ip.getAsInt()), 0).host();
    // The original may have had leading zeros.
    return "0".repeat(text.length() - standIn.length()) + standIn;
  }

  private static boolean isPublic(int ip) {
    int first = ip >>> 24;
    return first != 0
        && first != 10
        && first != 127
        && first < 224
        && ip >>> 20 != 0xAC1
        && ip >>> 16 != 0xC0A8
        && ip >>> 16 != 0xA9FE;
  }

  private int below(int bound, String original) {
    return Math.floorMod(ByteBuffer.wrap(digest(original)).getLong(), bound);
  }

  private byte[] digest(String text) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      digest.update(key);
      return digest.digest(text.getBytes(UTF_8));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-256", e);
    }
  }
}
