package dsotool.protocol.pc.value;

/** The four choices of the character editor. Their names come from other emulators. */
public record Style(int hair, int beard, int body, int stature) {
  public static final Style PLAIN = new Style(0, 0, 0, 0);
}
