package dsotool.instrument.frida;

import dsotool.instrument.InstrumentException;
import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The bridge as a child process. */
final class ProcessHost implements BridgeHost {
  private static final Logger LOG = LoggerFactory.getLogger(ProcessHost.class);
  private static final int LAST_WORDS = 200;

  private final Process process;
  private final Thread errorReader = new Thread(this::readErrors, "frida-errors");
  private volatile String lastWords = "";
  private final Thread reader = new Thread(this::readEvents, "frida-bridge");

  // The script bounds what is in flight, so this needs no bound of its own.
  private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();

  ProcessHost(Python python) {
    try {
      process = PythonScript.BRIDGE.start(List.of(python.executable()), Redirect.PIPE);
    } catch (IOException e) {
      throw new InstrumentException(
          python.executable() + " cannot be started: " + e.getMessage(), e);
    }
    errorReader.setDaemon(true);
    errorReader.start();
    reader.setDaemon(true);
    reader.start();
  }

  @Override
  public void submit(byte[] command) {
    try {
      OutputStream out = process.getOutputStream();
      out.write(command);
      out.write('\n');
      out.flush();
    } catch (IOException e) {
      // The next poll says so, once the events that did arrive have been taken.
    }
  }

  @Override
  public Optional<Event> poll(Duration timeout) {
    try {
      // A program that Frida has started may hold the pipe open after the bridge has died.
      boolean moreMayCome = reader.isAlive() && process.isAlive();
      Event event = events.poll(timeout.toMillis(), TimeUnit.MILLISECONDS);
      if (event == null && !moreMayCome) {
        errorReader.join(timeout.toMillis() + 1);
        throw new FridaCrash(lastWords, new IOException("end of stream"));
      }
      return Optional.ofNullable(event);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InstrumentException("the wait for Frida was interrupted.", e);
    }
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private void readEvents() {
    try (DataInputStream in = new DataInputStream(process.getInputStream())) {
      while (true) {
        events.add(Event.read(in));
      }
    } catch (IOException ended) {
      // This thread's end is the news.
    }
  }

  /** A crash prints a page. It shows under {@code -v}, and its last line goes into the error. */
  private void readErrors() {
    try (BufferedReader errors = process.errorReader()) {
      for (String line = errors.readLine(); line != null; line = errors.readLine()) {
        LOG.debug("Frida: {}", line);
        lastWords =
            line.isBlank()
                ? lastWords
                : line.substring(0, Math.min(line.length(), LAST_WORDS)).strip();
      }
    } catch (IOException ended) {
      // The other reader brings that news.
    }
  }
}
