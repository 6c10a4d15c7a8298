package dsotool.captures.decode;

import dsotool.captures.CaptureException;
import dsotool.captures.CommandTrace;
import dsotool.captures.Payload;
import dsotool.captures.input.CaptureReader;
import dsotool.captures.input.Source;
import dsotool.captures.pc.BuildFinder;
import dsotool.captures.secret.Secrets;
import dsotool.captures.secret.StreamMask;
import dsotool.captures.traffic.BareLine;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.Gap;
import dsotool.captures.traffic.Grammar;
import dsotool.captures.traffic.Observer;
import dsotool.protocol.pc.message.BuildChoice;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A capture, and how to read it. */
public record Capture(Source source, BuildChoice builds, Consumer<Damage> damage) {

  /**
   * How much a reading found.
   *
   * @param unrelated the payloads of neither game
   * @param cause what is wrong with the whole capture, if anything is
   */
  public record Totals(
      long payloads, long unrelated, int connections, long traces, @Nullable String cause) {}

  public Capture(Path file, BuildChoice builds, Consumer<Damage> damage) {
    this(Source.of(file), builds, damage);
  }

  /** False for a pipe. */
  public boolean canBeReadTwice() {
    return !source.isLive();
  }

  /** Streams every message to the observer. */
  public Totals read(Observer observer) throws IOException {
    return read(observer, buildFinder(), Decoder::acceptBare);
  }

  /** The same for a reader that needs real connections: bare messages are refused. */
  public Totals readTraffic(Observer observer, BuildFinder finder) throws IOException {
    Consumer<BareLine> refusal = CaptureReader.refusal(source.toString());
    return read(observer, finder, (decoder, line) -> refusal.accept(line));
  }

  /**
   * Streams every message with each copy of a secret struck out. A file is read twice, since a copy
   * may come before the message that names the secret.
   */
  public Totals readMasked(Observer observer) throws IOException {
    Secrets secrets = new Secrets();
    learn(secrets);
    return readMasked(observer, secrets);
  }

  /** The second half of that, for captures that share what {@link #learn} has found in each. */
  public Totals readMasked(Observer observer, Secrets secrets) throws IOException {
    return read(
        source.isLive()
            ? new StreamMask(secrets, observer)
            : observer.after(secrets::learnAndMask));
  }

  /** Looks for secrets in what is on disk. */
  public void learn(Secrets secrets) throws IOException {
    boolean inAnyCommand = builds.usual().build().layouts().hasSecrets();
    readAhead(
        new Decoder(builds, secrets::learn, repeated -> {}),
        payload -> inAnyCommand || Secrets.mayBeNamedIn(payload));
  }

  /** For one pass over this capture. */
  public BuildFinder buildFinder() {
    return new BuildFinder(
        builds,
        finder -> {
          try {
            readAhead(new Decoder(finder, message -> {}, repeated -> {}), payload -> true);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
          return !source.isLive();
        });
  }

  private Totals read(Observer observer, BuildFinder finder, BiConsumer<Decoder, BareLine> bare)
      throws IOException {
    Consequences filter = new Consequences(observer, damage);
    Decoder decoder = new Decoder(finder, filter, filter);
    CaptureReader.read(
        source,
        decoder::accept,
        line -> bare.accept(decoder, line),
        decoder::acceptTrace,
        filter,
        observer::caughtUp);
    decoder.finish();
    observer.caughtUp();
    return decoder.totals(filter.cause);
  }

  private void readAhead(Decoder decoder, Predicate<Payload> wanted) throws IOException {
    Source stored = source.stored().orElse(null);
    if (stored == null) {
      return;
    }
    try {
      CaptureReader.read(
          stored,
          next -> {
            if (wanted.test(next.payload())) {
              decoder.accept(next);
            }
          },
          decoder::acceptBare,
          trace -> {},
          repeated -> {},
          () -> {});
    } catch (CaptureException unusable) {
      // A file that still grows may be empty, or end inside its header.
      if (!source.isLive()) {
        throw unusable;
      }
    }
    decoder.finish();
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
    public void trace(CommandTrace trace, Grammar usual) {
      observer.trace(trace, usual);
    }

    @Override
    public void ended(Conversation conversation) {
      observer.ended(conversation);
    }
  }
}
