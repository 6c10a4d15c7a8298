package dsotool.cli.io;

/** Ends a command with one line that names the cause and the next step. */
public final class CommandFailure extends RuntimeException {
  private final int status;

  private CommandFailure(int status, String message) {
    super(message);
    this.status = status;
  }

  public static CommandFailure badInput(String message) {
    return new CommandFailure(Exit.BAD_INPUT, message);
  }

  public static CommandFailure failed(String message) {
    return new CommandFailure(Exit.FAILED, message);
  }

  public int status() {
    return status;
  }
}
