package dsotool.protocol.ps2;

/**
 * One field of a body, with its value decoded.
 *
 * @param key as it was spelt; empty for loose text that has none
 * @param start where the value's bytes begin in the body, inside any quotes
 * @param end where they end
 */
public record Tag(String key, String value, int start, int end) {
  public boolean isLooseText() {
    return key.isEmpty();
  }
}
