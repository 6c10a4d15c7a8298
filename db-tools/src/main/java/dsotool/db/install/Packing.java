package dsotool.db.install;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dsotool.db.ClientDataException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** The client's compression: {@code __ZN} or {@code ZN__}, the plain size, and a zlib stream. */
public final class Packing {
  /** The largest file that is unpacked into memory. The game's database has 69 MB. */
  static final int LARGEST_FILE = 256 << 20;

  static final int MAGIC_BYTES = 4;
  private static final int HEADER_BYTES = 8;
  private static final int INFLATER_INPUT_BYTES = 64 << 10;

  private Packing() {}

  /** Plain bytes, and how many of them there should be. */
  public record Contents(InputStream stream, long size) {}

  /** Looks through the compression of stored bytes, if they have any. */
  public static Contents open(InputStream stored, long storedSize) throws IOException {
    InputStream in = new BufferedInputStream(stored);
    in.mark(HEADER_BYTES);
    byte[] header = in.readNBytes(HEADER_BYTES);
    if (header.length < HEADER_BYTES || !isPacked(header)) {
      in.reset();
      return new Contents(in, storedSize);
    }
    return new Contents(inflating(in), u32(header, MAGIC_BYTES));
  }

  /** Peeks at a stream that can be reset. */
  public static long plainSize(InputStream stored, long storedSize) throws IOException {
    stored.mark(HEADER_BYTES);
    byte[] header = stored.readNBytes(HEADER_BYTES);
    stored.reset();
    return header.length == HEADER_BYTES && isPacked(header)
        ? u32(header, MAGIC_BYTES)
        : storedSize;
  }

  static boolean isPacked(byte[] start) {
    return startsWith(start, "__ZN") || startsWith(start, "ZN__");
  }

  /** The stream's own buffer has 512 bytes, too few for zlib's fast loop. */
  private static InputStream inflating(InputStream compressed) {
    return new InflaterInputStream(compressed, new Inflater(), INFLATER_INPUT_BYTES);
  }

  /** The plain bytes of a whole file. */
  static byte[] unpack(InputStream stored, long storedSize) throws IOException {
    Contents contents = open(stored, storedSize);
    try (InputStream in = contents.stream()) {
      byte[] plain = readFile(in, contents.size());
      if (in.read() >= 0) {
        throw new IOException("it holds more than the " + plain.length + " bytes that it states");
      }
      return plain;
    }
  }

  static byte[] readFile(InputStream in, long size) throws IOException {
    if (size > LARGEST_FILE) {
      throw new IOException(
          "it has " + size + " bytes, and the limit is " + (LARGEST_FILE >> 20) + " MiB");
    }
    byte[] bytes = new byte[(int) size];
    if (in.readNBytes(bytes, 0, bytes.length) < size) {
      throw new EOFException();
    }
    return bytes;
  }

  static boolean startsWith(byte[] bytes, String magic) {
    return new String(bytes, 0, Math.min(bytes.length, magic.length()), ISO_8859_1).equals(magic);
  }

  static long u32(byte[] bytes, int at) {
    return Integer.toUnsignedLong(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(at));
  }

  public static ClientDataException unreadable(String location, IOException e) {
    String advice =
        e instanceof AccessDeniedException
            ? "Check its permissions."
            : "Let the client download it again.";
    return new ClientDataException(location + " cannot be read: " + cause(e) + ". " + advice, e);
  }

  public static String cause(IOException e) {
    if (e instanceof EOFException) {
      return "it is cut short";
    }
    if (e instanceof NoSuchFileException) {
      return "it is gone";
    }
    return e instanceof AccessDeniedException
        ? "permission denied"
        : String.valueOf(e.getMessage());
  }
}
