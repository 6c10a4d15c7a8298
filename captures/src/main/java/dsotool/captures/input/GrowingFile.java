package dsotool.captures.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** A file that has no end: a read waits until somebody has added to it. */
final class GrowingFile extends InputStream {
  private static final long POLL_MILLIS = 50;

  private final Path path;
  private final FileChannel file;

  GrowingFile(Path path) throws IOException {
    this.path = path;
    file = FileChannel.open(path);
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    while (file.size() == file.position()) {
      try {
        Thread.sleep(POLL_MILLIS);
      } catch (InterruptedException closed) {
        Thread.currentThread().interrupt();
        return -1;
      }
    }
    int count = file.read(ByteBuffer.wrap(into, offset, length));
    if (count < 0) {
      throw new IOException(path + " got shorter while it was followed. Follow it anew.");
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
