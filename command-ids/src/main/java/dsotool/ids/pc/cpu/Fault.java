package dsotool.ids.pc.cpu;

/** The interpreted code cannot go on. */
public final class Fault extends RuntimeException {
  public Fault(String cause) {
    // Most runs meet several, and only the cause is of use.
    super(cause, null, false, false);
  }
}
