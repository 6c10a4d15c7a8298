package dsotool.cli.io;

import dsotool.files.WriteException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The process's standard output, unbuffered. Unlike Java's own, it remembers why a write failed.
 */
public final class Stdout extends Writer {
  private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);
  private volatile @Nullable WriteException failure;

  /** Empty too if the reader has merely gone, as {@code head} does. */
  public Optional<WriteException> failure() {
    return Optional.ofNullable(failure);
  }

  @Override
  public void write(char[] text, int offset, int length) throws IOException {
    write(new String(text, offset, length), 0, length);
  }

  @Override
  public void write(String text, int offset, int length) throws IOException {
    try {
      out.write(text.substring(offset, offset + length).getBytes(ConsoleCharset.STDOUT));
    } catch (IOException e) {
      failure = isPipe(e) ? null : new WriteException("standard output", e);
      throw e;
    }
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}

  /** The message is in the system's language, but no pipe has a position. */
  private boolean isPipe(IOException cause) {
    try {
      out.getChannel().position();
      return String.valueOf(cause.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
    } catch (IOException noPosition) {
      return true;
    }
  }
}
