package dsotool.instrument.frida;

import com.sun.jna.Pointer;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;

/** The bridge inside this JVM. */
final class EmbeddedHost implements BridgeHost {
  private final Interpreter interpreter;
  private final Pointer bridge;

  EmbeddedHost(Python python) {
    interpreter = Interpreter.of(python);
    bridge = interpreter.newBridge();
  }

  @Override
  public void submit(byte[] command) {
    interpreter.submit(bridge, command);
  }

  @Override
  public Optional<Event> poll(Duration timeout) {
    byte[] frame = interpreter.poll(bridge, timeout.toMillis());
    try {
      return frame.length == 0
          ? Optional.empty()
          : Optional.of(Event.read(new DataInputStream(new ByteArrayInputStream(frame))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    interpreter.release(bridge);
  }
}
