package dsotool.cli.io;

/** Exit statuses. */
public final class Exit {
  public static final int DONE = 0;

  /** No match, differences found, or the run failed. */
  public static final int FAILED = 1;

  public static final int BAD_INPUT = 2;

  private Exit() {}
}
