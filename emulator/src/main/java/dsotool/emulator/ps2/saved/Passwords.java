package dsotool.emulator.ps2.saved;

import at.favre.lib.crypto.bcrypt.BCrypt;
import java.security.SecureRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Hashes passwords with bcrypt. That is slow on purpose, so keep it off loops and the store. */
public record Passwords(int cost) {
  public static final int LEAST_COST = BCrypt.MIN_COST;
  public static final int USUAL_COST = 10;

  private static final Pattern TYPEABLE = Pattern.compile("[ -~]{4,16}");

  /** Without the characters that are mistaken for each other on a television. */
  private static final String EASY = "abcdefghjkmnpqrstuvwxyz23456789";

  private static final int GENERATED_LENGTH = 10;

  /** Whether the game would let a player choose it. */
  public static boolean isAllowed(String password) {
    return TYPEABLE.matcher(password).matches();
  }

  public static String generate() {
    return new SecureRandom()
        .ints(GENERATED_LENGTH, 0, EASY.length())
        .mapToObj(index -> EASY.substring(index, index + 1))
        .collect(Collectors.joining());
  }

  public static boolean matches(String password, String hash) {
    return isAllowed(password) && BCrypt.verifyer().verify(password.toCharArray(), hash).verified;
  }

  public String hash(String password) {
    return BCrypt.withDefaults().hashToString(cost, password.toCharArray());
  }
}
