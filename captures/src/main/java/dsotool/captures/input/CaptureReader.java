package dsotool.captures.input;

import dsotool.captures.CaptureException;
import dsotool.captures.CommandTrace;
import dsotool.captures.traffic.BareLine;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.Numbered;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Reads a capture of any form, told by its content and never by its name. */
public final class CaptureReader {
  private static final int GZIP = 0x1F8B;
  private static final int BUFFER_BYTES = 1 << 16;

  /** By the hex of their first bytes: other forms that people save captures in, and the way out. */
  private static final Map<String, String> OTHER_FORMS =
      Map.of(
          "28b52ffd", "is compressed with zstd. Unpack it with: zstd -d",
          "fd377a58", "is compressed with xz. Unpack it with: xz -d",
          "425a68", "is compressed with bzip2. Unpack it with: bzip2 -d",
          "04224d18", "is compressed with lz4. Unpack it with: lz4 -d",
          "504b0304", "is a zip archive. Take the capture out of",
          "377abcaf", "is a 7-Zip archive. Take the capture out of",
          "52617221", "is a RAR archive. Take the capture out of",
          "474d4255", "is a Network Monitor capture. In Wireshark, save as pcapng:",
          "736e6f6f", "is a snoop capture. In Wireshark, save as pcapng:");

  private CaptureReader() {}

  /**
   * Hands on each payload in file order. Damage is reported, and reading goes on behind it.
   *
   * @throws CaptureException if the file is no capture at all
   */
  public static void read(Path file, Consumer<Numbered> payloads, Consumer<Damage> damage)
      throws IOException {
    read(Source.of(file), payloads, damage);
  }

  /** The same for any source. One of bare messages has no payloads, and is refused. */
  public static void read(Source source, Consumer<Numbered> payloads, Consumer<Damage> damage)
      throws IOException {
    read(source, payloads, refusal(source.toString()), trace -> {}, damage, () -> {});
  }

  /**
   * The same, for a reader that takes bare messages and traces too.
   *
   * @param waiting is run whenever a live source has nothing new
   */
  public static void read(
      Source source,
      Consumer<Numbered> payloads,
      Consumer<BareLine> bare,
      Consumer<CommandTrace> traces,
      Consumer<Damage> damage,
      Runnable waiting)
      throws IOException {
    try (InputStream in = source.open(waiting)) {
      read(source.toString(), in, payloads, bare, traces, damage);
    }
  }

  /** The same for a stream, which errors call {@code name}. */
  public static void read(
      String name, InputStream in, Consumer<Numbered> payloads, Consumer<Damage> damage)
      throws IOException {
    read(name, in, payloads, refusal(name), trace -> {}, damage);
  }

  static void read(
      String name,
      InputStream in,
      Consumer<Numbered> payloads,
      Consumer<BareLine> bare,
      Consumer<CommandTrace> traces,
      Consumer<Damage> damage)
      throws IOException {
    Window bytes = new Window(in, damage);
    if (bytes.has(2) && bytes.u16(0) == GZIP) {
      try (InputStream unpacked = gunzip(name, bytes)) {
        readPlain(name, new Window(unpacked, damage), payloads, bare, traces, damage);
      }
    } else {
      readPlain(name, bytes, payloads, bare, traces, damage);
    }
  }

  /** For a reader that needs whole connections. */
  public static Consumer<BareLine> refusal(String name) {
    return line -> {
      throw new CaptureException(
          name + " holds bare messages, not traffic. 'dso-tool decode' lists them.");
    };
  }

  private static InputStream gunzip(String name, Window bytes) throws IOException {
    InputStream members =
        new FilterInputStream(bytes) {
          /** Gzip asks this to learn whether another member follows, so it waits to see. */
          @Override
          public int available() throws IOException {
            return bytes.has(1) ? bytes.available() : 0;
          }
        };
    try {
      return new GZIPInputStream(members, BUFFER_BYTES);
    } catch (EOFException | ZipException e) {
      throw new CaptureException(name + " has a damaged gzip header. Copy the file again.", e);
    }
  }

  private static void readPlain(
      String name,
      Window bytes,
      Consumer<Numbered> payloads,
      Consumer<BareLine> bare,
      Consumer<CommandTrace> traces,
      Consumer<Damage> damage)
      throws IOException {
    if (!bytes.has(1)) {
      throw new CaptureException(
          name + " is empty. 'dso-tool demo --capture FILE' makes a capture.");
    }
    int magic = bytes.has(4) ? bytes.i32(0) : 0;
    OTHER_FORMS.forEach(
        (start, advice) -> {
          if (HexFormat.of().toHexDigits(magic).startsWith(start)) {
            throw new CaptureException(name + " " + advice + " " + name);
          }
        });
    Packets packets = new Packets(name, payloads, damage);
    if (magic == Pcapng.SECTION) {
      new Pcapng(name, bytes, packets, damage).read();
    } else if (Pcap.hasMagic(magic)) {
      new Pcap(name, bytes, packets).read();
    } else {
      TextLines lines = new TextLines(name, bytes);
      if (lines.skipFiller() && WiresharkText.startsWith(lines.line())) {
        new WiresharkText(name, lines, packets).read();
      } else {
        new JsonLines(name, lines, payloads, bare, traces, damage).read();
      }
    }
    packets.finish();
  }
}
