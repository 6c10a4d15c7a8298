package dsotool.ids.pc.testing;

/**
 * What a client's own code made of one message.
 *
 * @param id that of the last command that it met; -1 if it met none
 */
public record Verdict(Outcome outcome, int id) {

  /** How the reading ended. */
  public enum Outcome {
    /** It was read to its exact last bit. */
    ACCEPTED,
    /** Decode or the trailer returned false, or an assert failed. */
    REFUSED,
    /** No command refused, but bits were left over, or an id or a terminator was not there. */
    MISFIT,
    /** The client has no class with this id. */
    UNKNOWN
  }

  public boolean accepted() {
    return outcome == Outcome.ACCEPTED;
  }
}
