package dsotool.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * The one way in which an output file is written. It is its owner's alone, it never replaces a file
 * that has content, and every failure names it.
 */
public final class OutputFile extends OutputStream {
  private final Path target;
  private final Path written;
  private final OutputStream out;

  private OutputFile(Path target, Path written) throws IOException {
    this.target = target;
    this.written = written;
    out = Files.newOutputStream(written);
  }

  /** A file that gets its name only on {@link #commit}, so that nobody ever finds half of it. */
  public static OutputFile whole(Path target) throws IOException {
    requireFree(target);
    if (Files.exists(target) && !Files.isRegularFile(target, LinkOption.NOFOLLOW_LINKS)) {
      // A pipe, a device or a link such as /dev/stdout cannot be renamed onto.
      return growing(target);
    }
    Path partial = target.resolveSibling(".dso-tool-" + UUID.randomUUID() + ".part");
    partial.toFile().deleteOnExit();
    try {
      PrivateFiles.create(partial);
    } catch (NoSuchFileException e) {
      throw new NoSuchFileException(target.toString());
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(target.toString());
    } catch (FileSystemException e) {
      throw new FileSystemException(target.toString(), null, e.getReason());
    }
    return new OutputFile(target, partial);
  }

  /** A recording, which has its name from the start so that a crash leaves all that was flushed. */
  public static OutputFile growing(Path target) throws IOException {
    requireFree(target);
    makePrivate(target);
    return new OutputFile(target, target);
  }

  public static void write(Path target, byte[] content) throws IOException {
    try (OutputFile file = whole(target)) {
      file.write(content);
      file.commit();
    }
  }

  /** Adds to the end of a log, which is made if it is missing. */
  public static void append(Path target, byte[] content) throws IOException {
    makePrivate(target);
    try {
      Files.write(target, content, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new WriteException(target, e);
    }
  }

  /** As {@link #write}, for a library that wants a path. It is given that of an empty file. */
  public static void produce(Path target, IOConsumer<Path> producer) throws IOException {
    try (OutputFile file = whole(target)) {
      file.closeStream();
      try {
        producer.accept(file.written);
      } catch (IOException e) {
        throw new WriteException(target, e);
      }
      file.commit();
    }
  }

  /**
   * This name, or if it is taken the first of {@code NAME-2.ext}, {@code NAME-3.ext} that is not.
   */
  public static Path freeName(Path wanted) throws IOException {
    Path free = wanted;
    for (int number = 2; isTaken(free); number++) {
      free =
          wanted.resolveSibling(
              String.valueOf(wanted.getFileName())
                  .replaceFirst("(\\.\\w+(\\.gz)?)?$", "-" + number + "$0"));
    }
    return free;
  }

  /** Whether a file is there that would be lost. It may be the only copy. */
  public static boolean isTaken(Path target) throws IOException {
    return Files.isRegularFile(target) && Files.size(target) > 0;
  }

  /** A view for a writer that closes what it is given, and must not discard the file by that. */
  public OutputStream withoutClose() {
    return CloseShieldOutputStream.wrap(this);
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value});
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      throw new WriteException(target, e);
    }
  }

  /** Says that the file is whole. */
  public void commit() throws IOException {
    closeStream();
    if (!written.equals(target)) {
      requireFree(target);
      Files.move(written, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  /** Discards a file that was to be whole and has not been committed. */
  @Override
  public void close() throws IOException {
    try {
      closeStream();
    } finally {
      if (!written.equals(target)) {
        Files.deleteIfExists(written);
      }
    }
  }

  private void closeStream() throws WriteException {
    try {
      out.close();
    } catch (IOException e) {
      throw new WriteException(target, e);
    }
  }

  private static void requireFree(Path target) throws IOException {
    if (Files.isDirectory(target)) {
      throw new IOException(target + " is a folder. Name a file.");
    }
    if (isTaken(target)) {
      throw new FileAlreadyExistsException(target.toString());
    }
  }

  private static void makePrivate(Path target) throws IOException {
    if (!PrivateFiles.create(target) && Files.isRegularFile(target)) {
      PrivateFiles.restrict(target);
    }
  }
}
