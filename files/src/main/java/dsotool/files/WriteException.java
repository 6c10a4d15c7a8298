package dsotool.files;

import java.io.IOException;

/** Output was lost. The message names the file and the cause. */
public final class WriteException extends IOException {
  public WriteException(Object file, IOException cause) {
    super(file + " could not be written: " + cause.getMessage() + ".", cause);
  }
}
