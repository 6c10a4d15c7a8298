package dsotool.instrument.record;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** Answers on loopback with each byte inverted, unless it starts with '!', and logs both ways. */
final class LoggingServer implements AutoCloseable {
  private final DatagramSocket udp = new DatagramSocket(0, InetAddress.getLoopbackAddress());
  private final DatagramSocket udp6 = new DatagramSocket(0, InetAddress.getAllByName("::1")[0]);
  private final ServerSocket tcp = new ServerSocket(0, 16, InetAddress.getLoopbackAddress());
  private final List<Moved> log = Collections.synchronizedList(new ArrayList<>());

  private interface Work {
    void run() throws IOException;
  }

  LoggingServer() throws IOException {
    udp.setReceiveBufferSize(1 << 20);
    inBackground(() -> serve(udp, "127.0.0.1"));
    inBackground(() -> serve(udp6, "[0:0:0:0:0:0:0:1]"));
    inBackground(
        () -> {
          while (true) {
            Socket accepted = tcp.accept();
            inBackground(() -> serve(accepted));
          }
        });
  }

  /** As the test clients take them. */
  List<String> ports() {
    return Stream.of(udp.getLocalPort(), udp6.getLocalPort(), tcpPort())
        .map(String::valueOf)
        .toList();
  }

  int tcpPort() {
    return tcp.getLocalPort();
  }

  List<Moved> log() {
    return List.copyOf(log);
  }

  @Override
  public void close() throws IOException {
    udp.close();
    udp6.close();
    tcp.close();
  }

  private void serve(DatagramSocket socket, String host) throws IOException {
    while (true) {
      DatagramPacket packet = new DatagramPacket(new byte[65_536], 65_536);
      socket.receive(packet);
      byte[] bytes = Arrays.copyOf(packet.getData(), packet.getLength());
      String server = host + ":" + socket.getLocalPort();
      note("udp", server, packet.getPort(), false, bytes);
      if (bytes.length == 0 || bytes[0] != '!') {
        note("udp", server, packet.getPort(), true, inverted(bytes));
        socket.send(new DatagramPacket(inverted(bytes), bytes.length, packet.getSocketAddress()));
      }
    }
  }

  private void serve(Socket socket) throws IOException {
    try (socket) {
      String server = "127.0.0.1:" + socket.getLocalPort();
      byte[] buffer = new byte[65_536];
      boolean silent = false;
      for (int count; (count = socket.getInputStream().read(buffer)) > 0; ) {
        byte[] bytes = Arrays.copyOf(buffer, count);
        note("tcp", server, socket.getPort(), false, bytes);
        silent |= bytes[0] == '!';
        if (!silent) {
          note("tcp", server, socket.getPort(), true, inverted(bytes));
          socket.getOutputStream().write(inverted(bytes));
        }
      }
    }
  }

  private void note(
      String protocol, String server, int clientPort, boolean fromServer, byte[] bytes) {
    log.add(new Moved(protocol, server, clientPort, fromServer, HexFormat.of().formatHex(bytes)));
  }

  private static byte[] inverted(byte[] bytes) {
    byte[] inverted = new byte[bytes.length];
    for (int i = 0; i < bytes.length; i++) {
      inverted[i] = (byte) ~bytes[i];
    }
    return inverted;
  }

  private static void inBackground(Work work) {
    Thread thread =
        new Thread(
            () -> {
              try {
                work.run();
              } catch (IOException closed) {
                // The test is over.
              }
            });
    thread.setDaemon(true);
    thread.start();
  }
}
