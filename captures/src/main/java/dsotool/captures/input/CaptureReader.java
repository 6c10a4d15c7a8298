package dsotool.captures.input;

import dsotool.captures.CaptureException;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.Numbered;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Reads a capture of any form, told by its content and never by its name. */
public final class CaptureReader {
  private static final int GZIP = 0x1F8B;
  private static final int BUFFER_BYTES = 1 << 16;

  private CaptureReader() {}

  /**
   * Hands on each payload in file order. Damage is reported, and reading goes on behind it.
   *
   * @throws CaptureException if the file is no capture at all
   */
  public static void read(Path file, Consumer<Numbered> payloads, Consumer<Damage> damage)
      throws IOException {
    if (Files.isDirectory(file)) {
      throw new CaptureException(file + " is a folder. Name a capture file.");
    }
    try (InputStream in = Files.newInputStream(file)) {
      read(file.toString(), in, payloads, damage);
    }
  }

  /** The same for a stream, which errors call {@code name}. */
  public static void read(
      String name, InputStream in, Consumer<Numbered> payloads, Consumer<Damage> damage)
      throws IOException {
    Window bytes = new Window(in, damage);
    if (bytes.has(2) && bytes.u16(0) == GZIP) {
      try (InputStream unpacked = gunzip(name, bytes)) {
        readPlain(name, new Window(unpacked, damage), payloads, damage);
      }
    } else {
      readPlain(name, bytes, payloads, damage);
    }
  }

  private static InputStream gunzip(String name, Window bytes) throws IOException {
    try {
      return new GZIPInputStream(bytes, BUFFER_BYTES);
    } catch (EOFException | ZipException e) {
      throw new CaptureException(name + " has a damaged gzip header. Copy the file again.", e);
    }
  }

  private static void readPlain(
      String name, Window bytes, Consumer<Numbered> payloads, Consumer<Damage> damage)
      throws IOException {
    if (!bytes.has(1)) {
      throw new CaptureException(
          name + " is empty. 'dso-tool demo --capture FILE' makes a capture.");
    }
    int magic = bytes.has(4) ? bytes.i32(0) : 0;
    if (magic == Pcapng.SECTION || Pcap.hasMagic(magic)) {
      Packets packets = new Packets(payloads, damage);
      if (magic == Pcapng.SECTION) {
        new Pcapng(name, bytes, packets, damage).read();
      } else {
        new Pcap(name, bytes, packets, damage).read();
      }
      packets.finish();
    } else {
      new JsonLines(name, new TextRecords(bytes), payloads, damage).read();
    }
  }
}
