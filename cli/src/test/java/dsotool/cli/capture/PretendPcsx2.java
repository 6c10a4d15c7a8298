package dsotool.cli.capture;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Answers PINE from 32 MiB of memory, and remembers what it was asked. */
final class PretendPcsx2 implements AutoCloseable {
  final ByteBuffer ram = ByteBuffer.allocate(32 << 20).order(LITTLE_ENDIAN);
  final Set<Integer> opcodes = ConcurrentHashMap.newKeySet();
  volatile String serial = "SLUS-20824";
  volatile int status;

  private final BitSet bytesRead = new BitSet();
  private final ServerSocketChannel listener =
      ServerSocketChannel.open(StandardProtocolFamily.UNIX);

  PretendPcsx2(Path socket) throws IOException {
    listener.bind(UnixDomainSocketAddress.of(socket));
    new Thread(this::serve).start();
  }

  synchronized boolean wasRead(int address, int size) {
    return !bytesRead.get(address, address + size).isEmpty();
  }

  synchronized void putText(int address, String text) {
    ram.put(address, (text + "\0").getBytes(ISO_8859_1));
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }

  private void serve() {
    while (listener.isOpen()) {
      try (SocketChannel client = listener.accept()) {
        InputStream in = Channels.newInputStream(client);
        for (byte[] size = in.readNBytes(4); size.length == 4; size = in.readNBytes(4)) {
          byte[] commands = in.readNBytes(ByteBuffer.wrap(size).order(LITTLE_ENDIAN).getInt() - 4);
          client.write(answer(ByteBuffer.wrap(commands).order(LITTLE_ENDIAN)));
        }
      } catch (IOException closed) {
        // The client has gone, or the test is over.
      }
    }
  }

  private synchronized ByteBuffer answer(ByteBuffer commands) {
    ByteBuffer reply = ByteBuffer.allocate(450_000).order(LITTLE_ENDIAN).position(5);
    while (commands.hasRemaining()) {
      int opcode = commands.get();
      opcodes.add(opcode);
      if (opcode == 0x0F) {
        reply.putInt(status);
      } else if (opcode == 0x0C) {
        reply.putInt(serial.length() + 1).put((serial + "\0").getBytes(ISO_8859_1));
      } else {
        int address = commands.getInt();
        bytesRead.set(address, address + (1 << opcode));
        reply.put(ram.array(), address, 1 << opcode);
      }
    }
    return reply.putInt(0, reply.position()).flip();
  }
}
