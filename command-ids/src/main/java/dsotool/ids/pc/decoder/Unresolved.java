package dsotool.ids.pc.decoder;

/** A decoder cannot be understood with certainty. The message says why. */
public final class Unresolved extends RuntimeException {
  public Unresolved(String reason) {
    super(reason, null, false, false);
  }
}
