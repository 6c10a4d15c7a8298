package dsotool.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;
import org.mozilla.universalchardet.UnicodeBOMInputStream;
import org.mozilla.universalchardet.UniversalDetector;

/** Reads small texts as people save them: UTF-8, UTF-16 or Windows' ANSI, with any line ends. */
public final class TextFile {
  private static final int MAX_BYTES = 4 << 20;

  private TextFile() {}

  public static String read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder, not a file.");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, file.toString());
    }
  }

  /** {@code name} is for error messages. */
  public static String read(InputStream in, String name) throws IOException {
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new IOException(name + " is over the limit of " + (MAX_BYTES >> 20) + " MiB.");
    }
    return IOUtils.toString(reader(new ByteArrayInputStream(bytes))).replaceAll("\r\n?", "\n");
  }

  /** Decodes a stream of any length, in the encoding of the bytes that it has ready. */
  public static Reader reader(InputStream in) throws IOException {
    byte[] start = new byte[MAX_BYTES];
    int count = Math.max(0, in.read(start));
    String found = UniversalDetector.detectCharset(new ByteArrayInputStream(start, 0, count));
    // Between code pages the detector only guesses, and takes a short German text for Russian.
    String charset =
        found == null || found.equals("US-ASCII")
            ? "UTF-8"
            : found.startsWith("UTF") ? found : "windows-1252";
    return new InputStreamReader(
        new UnicodeBOMInputStream(
            new SequenceInputStream(new ByteArrayInputStream(Arrays.copyOf(start, count)), in)),
        charset);
  }
}
