package dsotool.emulator.ps2.line;

/** Ends the handling of a request with an error code, from the loop or from a worker. */
public final class Refused extends RuntimeException {
  private final Refusal refusal;

  Refused(Refusal refusal) {
    // A peer can provoke this at will, so it must be cheap.
    super(refusal.code(), null, false, false);
    this.refusal = refusal;
  }

  Refusal refusal() {
    return refusal;
  }
}
