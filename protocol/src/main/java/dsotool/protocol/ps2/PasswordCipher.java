package dsotool.protocol.ps2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Optional;
import java.util.random.RandomGenerator;

/** Hides a password under a connection's key. The key crosses the same wire: this is no secrecy. */
public final class PasswordCipher {
  public static final int KEY_BYTES = 16;

  /** Characters after the {@code ~}. Later games send one more. */
  public static final int LENGTH = 30;

  private static final String MARK = "~";
  private static final char END = 0x7F;
  private static final int ALPHABET = 96;

  private final byte[] key;

  public PasswordCipher(byte[] key) {
    if (!isUsable(key)) {
      throw new IllegalArgumentException("a key is 16 bytes, and the first is not zero");
    }
    this.key = key.clone();
  }

  public static PasswordCipher random(RandomGenerator random) {
    byte[] key = new byte[KEY_BYTES];
    while (!isUsable(key)) {
      random.nextBytes(key);
    }
    return new PasswordCipher(key);
  }

  /** A console takes a key that starts with zero for none, and masks its password another way. */
  public static boolean isUsable(byte[] key) {
    return key.length == KEY_BYTES && key[0] != 0;
  }

  public static boolean looksEnciphered(String value) {
    return value.startsWith(MARK) && value.length() > LENGTH;
  }

  public byte[] key() {
    return key.clone();
  }

  /** As a console does on its first sign-in; its later ones differ in the padding. */
  public String encipher(String password) {
    return encipher(password, LENGTH);
  }

  String encipher(String password, int length) {
    String message = padded(password, length);
    int[] shifts = shifts(length);
    StringBuilder out = new StringBuilder(MARK);
    for (int n = 0; n < length; n++) {
      out.append((char) (' ' + (message.charAt(n) - ' ' + shifts[n]) % ALPHABET));
    }
    return out.toString();
  }

  /** Empty if the value is not in the cipher's form. */
  public Optional<String> decipher(String value) {
    if (!looksEnciphered(value) || value.chars().anyMatch(c -> c < ' ' || c > END)) {
      return Optional.empty();
    }
    int[] shifts = shifts(value.length() - 1);
    StringBuilder password = new StringBuilder();
    for (int n = 0; n < shifts.length; n++) {
      char c = (char) (' ' + Math.floorMod(value.charAt(n + 1) - ' ' - shifts[n], ALPHABET));
      if (c == END) {
        break;
      }
      password.append(c);
    }
    return Optional.of(password.toString());
  }

  private int[] shifts(int count) {
    KeyStream stream = new KeyStream().mix(key, 16);
    int[] shifts = new int[count];
    int running = 0;
    for (int n = 0; n < count; n++) {
      running ^= stream.next();
      shifts[n] = running % ALPHABET;
    }
    return shifts;
  }

  private String padded(String password, int length) {
    KeyStream noise =
        new KeyStream()
            .mix("hello world".getBytes(ISO_8859_1), 10)
            .mix(key, 16)
            .mix("ru paranoid?".getBytes(ISO_8859_1), 1);
    StringBuilder message = new StringBuilder();
    password.chars().forEach(c -> message.append(c < ' ' || c > END ? END : (char) c));
    char last = END;
    while (message.append(last).length() < length) {
      last = (char) (' ' + ((last ^ noise.next()) & 63));
    }
    return message.toString();
  }
}
