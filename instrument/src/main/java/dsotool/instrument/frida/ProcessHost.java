package dsotool.instrument.frida;

import dsotool.instrument.InstrumentException;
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

/** The bridge as a child process. */
final class ProcessHost implements BridgeHost {
  private final Process process;
  private final Thread reader = new Thread(this::readEvents, "frida-bridge");

  // The script bounds what is in flight, so this needs no bound of its own.
  private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();

  ProcessHost(Python python) {
    try {
      process = PythonScript.BRIDGE.start(List.of(python.executable()), Redirect.INHERIT);
    } catch (IOException e) {
      throw ended(e);
    }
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
      boolean moreMayCome = reader.isAlive();
      Event event = events.poll(timeout.toMillis(), TimeUnit.MILLISECONDS);
      if (event == null && !moreMayCome) {
        throw ended(new IOException("end of stream"));
      }
      return Optional.ofNullable(event);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw ended(e);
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

  private static InstrumentException ended(Exception cause) {
    return new InstrumentException(
        "the Python process that drives Frida has ended. Check it with: dso-tool doctor", cause);
  }
}
