package dsotool.protocol;

/** Where UDP payloads go, in either direction. The payload is handed over for good. */
@FunctionalInterface
public interface DatagramSink {
  void accept(Route route, byte[] payload);
}
