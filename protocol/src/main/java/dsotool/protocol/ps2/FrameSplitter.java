package dsotool.protocol.ps2;

import java.util.Arrays;
import java.util.Optional;

/** Finds the frames in one direction of a TCP stream, however it was split or joined. */
public final class FrameSplitter {
  private static final byte[] NOTHING = {};

  private byte[] buffer = NOTHING;
  private int start;
  private int end;

  public void append(byte[] bytes) {
    if (bytes.length > buffer.length - end) {
      // Doubling keeps a frame that comes a byte at a time from being copied for each byte.
      buffer = Arrays.copyOfRange(buffer, start, start + 2 * pendingBytes() + bytes.length);
      end -= start;
      start = 0;
    }
    System.arraycopy(bytes, 0, buffer, end, bytes.length);
    end += bytes.length;
  }

  /**
   * The next frame, if all of it has come.
   *
   * @throws MalformedException if its length is impossible; the stream cannot go on after that
   */
  public Optional<Frame> next() {
    if (pendingBytes() < Frame.HEADER_BYTES || pendingBytes() < Frame.lengthAt(buffer, start)) {
      return Optional.empty();
    }
    Frame frame = Frame.read(buffer, start);
    start += frame.length();
    if (start == end) {
      buffer = NOTHING;
      start = 0;
      end = 0;
    }
    return Optional.of(frame);
  }

  /** How many bytes {@link #next} has not handed out yet. */
  public int pendingBytes() {
    return end - start;
  }
}
