package dsotool.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Reads a small text file as people save it: UTF-8, UTF-16 or Windows' ANSI, with any line ends.
 */
public final class TextFile {
  private static final int MAX_BYTES = 4 << 20;

  private TextFile() {}

  public static String read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw CommandFailure.badInput(file + " is a folder, not a file.");
    }
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes(MAX_BYTES + 1);
    }
    if (bytes.length > MAX_BYTES) {
      throw CommandFailure.badInput(file + " is over the limit of " + (MAX_BYTES >> 20) + " MiB.");
    }
    return decode(bytes).replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
  }

  private static String decode(byte[] bytes) {
    if (bytes.length >= 2 && (bytes[0] == (byte) 0xFF || bytes[1] == 0)) {
      return new String(bytes, StandardCharsets.UTF_16LE);
    }
    if (bytes.length >= 2 && (bytes[0] == (byte) 0xFE || bytes[0] == 0)) {
      return new String(bytes, StandardCharsets.UTF_16BE);
    }
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notUtf8) {
      return new String(bytes, Charset.forName("windows-1252"));
    }
  }
}
