package dsotool.cli.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;

/** Puts a file's failure into words, where Java gives only its path. */
public final class FileErrors {
  private FileErrors() {}

  public static String describe(IOException e) {
    if (e instanceof NoSuchFileException) {
      return e.getMessage() + ": no such file or folder.";
    }
    if (e instanceof AccessDeniedException) {
      return e.getMessage() + ": permission denied.";
    }
    if (e instanceof FileAlreadyExistsException) {
      return e.getMessage() + " already exists. Choose another name, or move it away.";
    }
    return String.valueOf(e.getMessage());
  }

  public static String describe(InvalidPathException e) {
    return e.getInput() + " cannot be a path on this system: " + e.getReason() + ".";
  }
}
