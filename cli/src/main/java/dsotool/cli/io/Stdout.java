package dsotool.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.captures.view.Utf8;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;

/** The process's own standard output, which also takes text that is already encoded. */
public final class Stdout extends PrintWriter {
  private final OutputStream bytes;

  public Stdout() {
    this(new FileOutputStream(FileDescriptor.out));
  }

  private Stdout(OutputStream bytes) {
    super(bytes, true, UTF_8);
    this.bytes = bytes;
  }

  /** Prints to any writer. A failure shows in its {@link PrintWriter#checkError}. */
  public static void print(PrintWriter out, Utf8 text) {
    if (out instanceof Stdout stdout) {
      stdout.flush();
      try {
        text.writeTo(stdout.bytes);
      } catch (IOException e) {
        stdout.setError();
      }
    } else {
      out.print(text);
    }
  }
}
