package dsotool.ids;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;

/** The whole content of a file that the user named. */
public final class InputFile {
  /** What a file is, told by its first bytes. */
  public enum Kind {
    PE,
    ELF,
    OTHER
  }

  private static final int MAX_MEBIBYTES = 128;

  /** The JDK stages each read in a native buffer of the same size. */
  private static final int CHUNK = 1 << 18;

  private final String name;
  private final byte[] bytes;

  public InputFile(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
  }

  public static InputFile read(Path path) {
    return read(
        path, MAX_MEBIBYTES, "Name the client's executable, not a disc image or an archive.");
  }

  /** {@code advice} is for a file past the limit. */
  public static InputFile read(Path path, int maxMebibytes, String advice) {
    int maxBytes = maxMebibytes << 20;
    if (Files.isDirectory(path)) {
      throw new IdsException(path + " is a folder. Name a file in it.");
    }
    try (InputStream in = Files.newInputStream(path)) {
      long size = Files.size(path);
      if (size <= maxBytes) {
        // A pipe has no size to go by.
        byte[] bytes = size == 0 ? in.readNBytes(maxBytes + 1) : readInChunks(in, (int) size);
        if (bytes.length <= maxBytes) {
          return new InputFile(path.toString(), bytes);
        }
      }
      throw new IdsException("%s is larger than %d MiB. %s".formatted(path, maxMebibytes, advice));
    } catch (NoSuchFileException e) {
      throw new IdsException(path + ": no such file. Check the path.", e);
    } catch (AccessDeniedException e) {
      throw new IdsException(path + ": permission denied. Make the file readable.", e);
    } catch (IOException e) {
      throw new IdsException(path + " cannot be read: " + e.getMessage(), e);
    }
  }

  private static byte[] readInChunks(InputStream in, int size) throws IOException {
    byte[] bytes = new byte[size];
    int filled = 0;
    while (filled < size) {
      int count = in.read(bytes, filled, Math.min(CHUNK, size - filled));
      if (count < 0) {
        return Arrays.copyOf(bytes, filled);
      }
      filled += count;
    }
    return bytes;
  }

  public String name() {
    return name;
  }

  /** The content itself, not a copy. */
  public byte[] bytes() {
    return bytes;
  }

  public Kind kind() {
    if (startsWith('M', 'Z')) {
      return Kind.PE;
    }
    return startsWith(0x7F, 'E', 'L', 'F') ? Kind.ELF : Kind.OTHER;
  }

  private boolean startsWith(int... magic) {
    for (int i = 0; i < magic.length; i++) {
      if (i == bytes.length || bytes[i] != magic[i]) {
        return false;
      }
    }
    return true;
  }

  public String sha256() {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }

  /** The {@code size} bytes at {@code offset} as an unsigned little-endian number. */
  public long number(long offset, int size) {
    require(offset, size);
    long value = 0;
    for (int i = size - 1; i >= 0; i--) {
      value = (value << 8) | (bytes[(int) offset + i] & 0xFF);
    }
    return value;
  }

  /** Four bytes that are known to lie within the file. */
  public int int32(int offset) {
    return (bytes[offset] & 0xFF)
        | ((bytes[offset + 1] & 0xFF) << 8)
        | ((bytes[offset + 2] & 0xFF) << 16)
        | (bytes[offset + 3] << 24);
  }

  /** Refuses the file as cut short unless it holds this range. */
  public void require(long offset, long length) {
    if (offset < 0 || offset + length > bytes.length) {
      throw refused(
          "is truncated: it has %d bytes, and its headers need %d. Copy or download it again."
              .formatted(bytes.length, offset + length));
    }
  }

  /** An error whose sentence starts with the file's name and goes on with {@code predicate}. */
  public IdsException refused(String predicate) {
    return new IdsException(name + " " + predicate);
  }
}
