package dsotool.cli.decode;

import dsotool.captures.CaptureException;
import dsotool.captures.decode.Capture;
import dsotool.captures.input.SavedSource;
import dsotool.captures.input.Source;
import dsotool.captures.secret.Secrets;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.Observer;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.StopSignal;
import dsotool.cli.options.BuildOptions;
import dsotool.protocol.text.Printable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The flags that every reader of captures takes, and its notes on stderr. */
public final class ReadOptions {
  /** Ends the help of a parameter that names a capture. */
  public static final String OR_STDIN = " - is standard input.";

  private static final Path STDIN = Path.of("-");
  private static final int MAX_NOTES = 20;

  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Mixin BuildOptions builds;

  private long notes;
  private boolean stopped;

  public BuildOptions buildOptions() {
    return builds;
  }

  public static boolean isStdin(Path file) {
    return file.equals(STDIN);
  }

  /** A pipe is empty the second time. */
  public static void requireStdinOnce(List<Path> files) {
    if (Collections.frequency(files, STDIN) > 1) {
      throw CommandFailure.badInput(
          "standard input can be read only once. Give - for one capture.");
    }
  }

  public Capture open(Path file) {
    return open(sourceOf(file));
  }

  public Capture open(Source source) {
    return new Capture(source, builds.choice(), damage -> note(source + ", " + damage + "."));
  }

  /**
   * For a command that answers only at the end. Ctrl-C ends a pipe, and what came by then counts.
   */
  public SavedSource save(Path file) throws IOException {
    Source source = sourceOf(file);
    if (!source.isLive()) {
      return SavedSource.of(source);
    }
    try (StopSignal stop = new StopSignal()) {
      SavedSource saved = SavedSource.of(source.until(stop::isRaised));
      if (stop.isRaised()) {
        note("Stopped reading " + source + "; the result is of what had arrived.");
      }
      return saved;
    }
  }

  /** Reads one whole capture. A pipe is saved first, so that it is read exactly as a file is. */
  public Capture.Totals read(Path file, Observer observer, boolean masked) throws IOException {
    try (SavedSource saved = save(file)) {
      Capture capture = open(saved.source());
      return requireGame(capture, masked ? capture.readMasked(observer) : capture.read(observer));
    }
  }

  /** The same for a reader of traces, which can do without traffic. */
  public Capture.Totals readWithTraces(Path file, Observer observer, boolean masked)
      throws IOException {
    try (SavedSource saved = save(file)) {
      Capture capture = open(saved.source());
      Capture.Totals totals = masked ? capture.readMasked(observer) : capture.read(observer);
      return totals.traces() > 0 ? totals : requireGame(capture, totals);
    }
  }

  /**
   * Reads captures in turn, each into the observer that is made for it, and a pipe as it arrives. A
   * secret that one of them names is masked in all.
   *
   * @return the totals of each that was read to its end, which Ctrl-C may make fewer
   */
  public List<Capture.Totals> readEach(
      List<Path> files, boolean masked, Function<Path, Observer> observers) throws IOException {
    return readEach(files, ReadOptions::sourceOf, masked, observers);
  }

  /** The same, but at the end of the file it waits for more, until Ctrl-C. */
  List<Capture.Totals> follow(Path file, boolean masked, Function<Path, Observer> observers)
      throws IOException {
    return readEach(List.of(file), path -> sourceOf(path).followed(), masked, observers);
  }

  /** Whether Ctrl-C ended the reading. */
  boolean wasStopped() {
    return stopped;
  }

  /** A badly damaged capture must not bury the results under its notes. */
  void note(String text) {
    if (++notes <= MAX_NOTES + 1) {
      spec.commandLine()
          .getErr()
          .println(
              notes <= MAX_NOTES
                  ? Printable.escape(text)
                  : "Further notes on damage are left out.");
    }
  }

  private List<Capture.Totals> readEach(
      List<Path> files,
      Function<Path, Source> sources,
      boolean masked,
      Function<Path, Observer> observers)
      throws IOException {
    requireStdinOnce(files);
    Secrets secrets = masked ? new Secrets() : null;
    if (secrets != null) {
      for (Path file : files) {
        open(sources.apply(file)).learn(secrets);
      }
    }
    List<Capture.Totals> totals = new ArrayList<>();
    for (int i = 0; i < files.size() && !stopped; i++) {
      Source source = sources.apply(files.get(i));
      Observer observer = observers.apply(files.get(i));
      if (source.isLive()) {
        readUntilStopped(source, observer, secrets).ifPresent(totals::add);
      } else {
        totals.add(stream(open(source), observer, secrets));
      }
    }
    return totals;
  }

  private Optional<Capture.Totals> readUntilStopped(
      Source source, Observer observer, @Nullable Secrets secrets) throws IOException {
    try (StopSignal stop = new StopSignal()) {
      Capture whole = open(source);
      // Ctrl-C cuts the input anywhere, even before its first payload, and that is no damage.
      Consumer<Damage> damage =
          found -> {
            if (!stop.isRaised()) {
              whole.damage().accept(found);
            }
          };
      try {
        return Optional.of(
            stream(
                new Capture(source.until(stop::isRaised), whole.builds(), damage),
                observer,
                secrets));
      } catch (CaptureException | CommandFailure e) {
        if (!stop.isRaised()) {
          throw e;
        }
        return Optional.empty();
      } finally {
        stopped = stop.isRaised();
      }
    }
  }

  private static Capture.Totals stream(
      Capture capture, Observer observer, @Nullable Secrets secrets) throws IOException {
    return requireGame(
        capture, secrets != null ? capture.readMasked(observer, secrets) : capture.read(observer));
  }

  /** A capture with neither game in it is refused, so that silence is never the answer. */
  private static Capture.Totals requireGame(Capture capture, Capture.Totals totals) {
    if (totals.connections() == 0 && totals.traces() > 0) {
      throw CommandFailure.badInput(
          capture.source()
              + " holds a trace, but no game's traffic. 'dso-tool report' reads the trace.");
    }
    if (totals.connections() == 0) {
      throw CommandFailure.badInput(
          totals.cause() != null
              ? capture.source() + " holds no whole message."
              : "%s has %d UDP or TCP payloads, and none is RakNet or a PS2 lobby frame. Check the interface and the filter that it was captured with."
                  .formatted(capture.source(), totals.payloads()));
    }
    return totals;
  }

  private static Source sourceOf(Path file) {
    return isStdin(file) ? Source.pipe("standard input", System.in) : Source.of(file);
  }
}
