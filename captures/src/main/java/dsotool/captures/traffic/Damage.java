package dsotool.captures.traffic;

/** Something in a file that could not be read, such as "line 7" and "the hex has an odd length". */
public record Damage(String place, String problem, boolean explainsTheRest) {
  public Damage(String place, String problem) {
    this(place, problem, false);
  }

  public static Damage inFrame(long frame, String problem) {
    return new Damage("frame " + frame, problem);
  }

  @Override
  public String toString() {
    return place + ": " + problem;
  }
}
