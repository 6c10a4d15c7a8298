package dsotool.captures;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** Creates files that only their owner may read, where the platform has such a thing. */
public final class PrivateFiles {
  private PrivateFiles() {}

  /** Makes the file if it is missing. An existing one is left as it is. */
  public static void ensure(Path file) throws IOException {
    try {
      if (isPosix(file)) {
        Files.createFile(
            file,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
      } else {
        Files.createFile(file);
      }
    } catch (FileAlreadyExistsException present) {
      // Another process may have made it a moment ago.
    }
  }

  /** Opens a new or empty file. One with content is refused: it may be the only copy. */
  public static OutputStream create(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder. Name a file.");
    }
    ensure(file);
    if (Files.isRegularFile(file)) {
      if (Files.size(file) > 0) {
        throw new FileAlreadyExistsException(file.toString());
      }
      if (isPosix(file)) {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
      }
    }
    return Files.newOutputStream(file);
  }

  private static boolean isPosix(Path file) {
    return file.getFileSystem().supportedFileAttributeViews().contains("posix");
  }
}
