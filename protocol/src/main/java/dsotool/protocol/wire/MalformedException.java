package dsotool.protocol.wire;

/** Bytes that do not follow their layout: the only failure that reading may raise. */
public final class MalformedException extends RuntimeException {
  private final String problem;
  private String path = "";

  public MalformedException(String problem) {
    // A peer can provoke this at will, and the field path says more than a stack trace would.
    super(null, null, false, false);
    this.problem = problem;
  }

  /** Adds the enclosing field to the front of the path. */
  MalformedException within(String field) {
    path = path.isEmpty() || path.startsWith("[") ? field + path : field + "." + path;
    return this;
  }

  @Override
  public String getMessage() {
    return path.isEmpty() ? problem : path + ": " + problem;
  }
}
