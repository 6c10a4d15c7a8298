package dsotool.emulator.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.files.OutputFile;
import dsotool.protocol.text.Printable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A chat log that is appended to a file, with tabs between its columns. */
public final class ChatLogFile implements ChatLog {
  private static final Logger LOG = LoggerFactory.getLogger(ChatLogFile.class);
  private static final int MAX_WAITING = 10_000;

  private final Path file;
  private final CountingExecutor worker;
  private final InstantSource calendar;
  private final AtomicBoolean losing = new AtomicBoolean();

  public ChatLogFile(Path file, CountingExecutor worker, InstantSource calendar)
      throws IOException {
    this.file = file;
    this.worker = worker;
    this.calendar = calendar;
    OutputFile.append(file, new byte[0]);
  }

  @Override
  public void add(Game game, String place, String speaker, String text) {
    String time = calendar.instant().truncatedTo(ChronoUnit.SECONDS).toString();
    String line =
        Stream.of(time, game.id(), place, speaker, text)
            .map(Printable::escape)
            .collect(Collectors.joining("\t", "", "\n"));
    if (worker.waiting() < MAX_WAITING) {
      worker.execute(() -> write(line));
    } else {
      lose(file + " is written too slowly.");
    }
  }

  /** The file is opened for each line, so that it can be moved away while the server runs. */
  private void write(String line) {
    try {
      OutputFile.append(file, line.getBytes(UTF_8));
      losing.set(false);
    } catch (IOException e) {
      lose(String.valueOf(e.getMessage()));
    }
  }

  private void lose(String cause) {
    if (!losing.getAndSet(true)) {
      LOG.error("the chat log is losing lines: {}", cause);
    }
  }
}
