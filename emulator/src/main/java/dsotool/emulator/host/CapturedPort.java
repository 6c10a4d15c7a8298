package dsotool.emulator.host;

import dsotool.net.UdpPort;
import dsotool.protocol.Address;
import dsotool.protocol.DatagramSink;
import dsotool.protocol.Route;
import dsotool.protocol.Side;

/** A UDP port that shows a witness everything that it sends and receives. */
record CapturedPort(UdpPort port, Witness witness) implements UdpPort {
  @FunctionalInterface
  interface Witness {
    void saw(Route route, Side from, byte[] payload);
  }

  @Override
  public Address address() {
    return port.address();
  }

  @Override
  public void listen(DatagramSink receiver) {
    port.listen(
        (route, payload) -> {
          witness.saw(route, Side.CLIENT, payload);
          receiver.accept(route, payload);
        });
  }

  @Override
  public void accept(Route route, byte[] payload) {
    witness.saw(route, Side.SERVER, payload);
    port.accept(route, payload);
  }

  @Override
  public void close() {
    port.close();
  }
}
