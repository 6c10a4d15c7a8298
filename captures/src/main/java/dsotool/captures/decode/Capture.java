package dsotool.captures.decode;

import dsotool.captures.input.CaptureReader;
import dsotool.captures.secret.Secrets;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.Gap;
import dsotool.captures.traffic.Observer;
import dsotool.protocol.pc.message.BuildChoice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A capture file, and how to read it. */
public record Capture(Path file, BuildChoice builds, Consumer<Damage> damage) {

  /**
   * How much a reading found.
   *
   * @param unrelated the payloads of neither game
   * @param cause what is wrong with the whole capture, if anything is
   */
  public record Totals(long payloads, long unrelated, int connections, @Nullable String cause) {}

  /** False for a pipe. A missing file is left for {@link #read} to complain of. */
  public boolean canBeReadTwice() {
    return !Files.exists(file) || Files.isRegularFile(file) || Files.isDirectory(file);
  }

  /** Streams every message to the observer. */
  public Totals read(Observer observer) throws IOException {
    Consequences filter = new Consequences(observer, damage);
    Decoder decoder = new Decoder(builds, filter, filter);
    CaptureReader.read(file, decoder::accept, filter);
    decoder.finish();
    return decoder.totals(filter.cause);
  }

  /**
   * The same, with every copy of a secret struck out. A file is read twice, since a copy may come
   * before the message that names the secret; in a pipe only the later copies are found.
   */
  public Totals readMasked(Observer observer) throws IOException {
    Secrets secrets = new Secrets();
    if (canBeReadTwice()) {
      Decoder decoder = new Decoder(builds, secrets::learn, repeated -> {});
      CaptureReader.read(
          file,
          next -> {
            if (Secrets.mayBeNamedIn(next.payload())) {
              decoder.accept(next);
            }
          },
          repeated -> {});
      decoder.finish();
    }
    return read(observer.after(secrets::learnAndMask));
  }

  /** Once the cause of all damage is known, the holes that follow from it would only bury it. */
  private static final class Consequences implements Observer, Consumer<Damage> {
    private final Observer observer;
    private final Consumer<Damage> damage;
    private @Nullable String cause;

    Consequences(Observer observer, Consumer<Damage> damage) {
      this.observer = observer;
      this.damage = damage;
    }

    @Override
    public void accept(Damage found) {
      if (cause == null) {
        damage.accept(found);
        cause = found.explainsTheRest() ? found.problem() : null;
      }
    }

    @Override
    public void message(Captured message) {
      observer.message(message);
    }

    @Override
    public void gap(Gap gap) {
      if (cause == null) {
        observer.gap(gap);
      }
    }

    @Override
    public void ended(Conversation conversation) {
      observer.ended(conversation);
    }
  }
}
