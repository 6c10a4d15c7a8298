package dsotool.captures.decode;

import dsotool.captures.input.CaptureReader;
import dsotool.captures.pc.Builds;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.Observer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A capture file, and how to read it. */
public record Capture(Path file, Builds builds, Consumer<Damage> damage) {

  /** How much a reading found. {@code unrelated} counts the payloads of neither game. */
  public record Totals(long payloads, long unrelated, int connections) {}

  /** False for a pipe. A missing file is left for {@link #read} to complain of. */
  public boolean canBeReadTwice() {
    return !Files.exists(file) || Files.isRegularFile(file) || Files.isDirectory(file);
  }

  /** Streams every message to the observer. */
  public Totals read(Observer observer) throws IOException {
    Decoder decoder = new Decoder(builds, observer, damage);
    CaptureReader.read(file, decoder::accept, damage);
    decoder.finish();
    return decoder.totals();
  }
}
