package dsotool.emulator.ps2.session;

/** Ends the handling of a request with an error code, from the loop or from a worker. */
public final class RefusedException extends RuntimeException {
  private final Refusal refusal;

  RefusedException(Refusal refusal) {
    // A peer can provoke this at will, so it must be cheap.
    super(refusal.code(), null, false, false);
    this.refusal = refusal;
  }

  Refusal refusal() {
    return refusal;
  }
}
