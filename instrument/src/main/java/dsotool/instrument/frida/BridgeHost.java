package dsotool.instrument.frida;

import java.time.Duration;
import java.util.Optional;

/** A place where the bridge runs. Java asks for events; no native thread calls into Java. */
interface BridgeHost extends AutoCloseable {
  void submit(byte[] command);

  Optional<Event> poll(Duration timeout);

  @Override
  void close();
}
