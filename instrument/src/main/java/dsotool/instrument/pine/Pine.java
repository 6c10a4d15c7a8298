package dsotool.instrument.pine;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dsotool.instrument.InstrumentException;
import java.io.EOFException;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A PINE client that can only read. */
public final class Pine implements AutoCloseable {
  static final int RAM_START = 0x0010_0000;
  static final int RAM_END = 0x0200_0000;

  private static final int MAX_READS_A_BATCH = 50_000;
  private static final int MAX_REPLY_BYTES = 450_000;
  private static final int SIZE_BYTES = 4;

  /** All that is ever sent. The writes and the save-state commands have no name here. */
  private enum Opcode {
    READ_32(0x02),
    READ_64(0x03),
    SERIAL(0x0C),
    STATUS(0x0F);

    private final byte code;

    Opcode(int code) {
      this.code = (byte) code;
    }
  }

  /** What the emulator is doing. */
  public enum Status {
    RUNNING,
    PAUSED,
    SHUT_DOWN
  }

  /** PCSX2 fails every command but one while no game runs. */
  static final class NoGame extends RuntimeException {}

  private final SocketChannel channel;
  private final Duration patience;

  /** {@code patience} is for each reply. */
  public Pine(SocketAddress endpoint, Duration patience) {
    this.patience = patience;
    try {
      channel = SocketChannel.open(endpoint);
    } catch (IOException e) {
      throw new InstrumentException(
          "PCSX2 does not answer at %s (%s). Start it with EnablePINE = true in PCSX2.ini, and check --slot."
              .formatted(endpoint, e.getMessage()),
          e);
    }
  }

  static boolean isRam(int address, int size) {
    return address >= RAM_START && address <= RAM_END - size;
  }

  Status status() {
    return switch (exchange(request(1).put(Opcode.STATUS.code), Integer.BYTES).getInt()) {
      case 0 -> Status.RUNNING;
      case 1 -> Status.PAUSED;
      default -> Status.SHUT_DOWN;
    };
  }

  String serial() {
    ByteBuffer reply = exchange(request(1).put(Opcode.SERIAL.code), Integer.BYTES);
    return ISO_8859_1.decode(reply.position(reply.position() + Integer.BYTES)).toString().trim();
  }

  int word(int address) {
    return words(address).getInt();
  }

  /** The 32-bit words at these addresses, end to end. */
  ByteBuffer words(int... addresses) {
    return read(Opcode.READ_32, Integer.BYTES, addresses);
  }

  ByteBuffer doubleWords(int... addresses) {
    return read(Opcode.READ_64, Long.BYTES, addresses);
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      // Nothing was waiting to be sent.
    }
  }

  private ByteBuffer read(Opcode opcode, int width, int[] addresses) {
    ByteBuffer values = ByteBuffer.allocate(addresses.length * width).order(LITTLE_ENDIAN);
    for (int from = 0; from < addresses.length; from += MAX_READS_A_BATCH) {
      int count = Math.min(MAX_READS_A_BATCH, addresses.length - from);
      ByteBuffer request = request(count * (1 + Integer.BYTES));
      for (int i = from; i < from + count; i++) {
        // PCSX2 checks nothing, and reading a hardware register can disturb the game.
        if (!isRam(addresses[i], width) || addresses[i] % width != 0) {
          throw new IllegalArgumentException("0x%08X is no word of RAM".formatted(addresses[i]));
        }
        request.put(opcode.code).putInt(addresses[i]);
      }
      ByteBuffer reply = exchange(request, count * width);
      values.put(reply.limit(reply.position() + count * width));
    }
    return values.flip();
  }

  private static ByteBuffer request(int commandBytes) {
    int size = SIZE_BYTES + commandBytes;
    return ByteBuffer.allocate(size).order(LITTLE_ENDIAN).putInt(size);
  }

  private ByteBuffer exchange(ByteBuffer request, int leastBytes) {
    // A channel has no timeout, but closing it ends the wait.
    CompletableFuture<Void> watchdog =
        CompletableFuture.runAsync(
            this::close,
            CompletableFuture.delayedExecutor(patience.toMillis(), TimeUnit.MILLISECONDS));
    try {
      for (request.flip(); request.hasRemaining(); ) {
        channel.write(request);
      }
      int size = receive(SIZE_BYTES).getInt();
      if (size <= SIZE_BYTES || size > MAX_REPLY_BYTES) {
        throw notPine();
      }
      ByteBuffer reply = receive(size - SIZE_BYTES);
      if (reply.get() != 0) {
        throw new NoGame();
      }
      if (reply.remaining() < leastBytes) {
        throw notPine();
      }
      return reply;
    } catch (AsynchronousCloseException e) {
      throw new InstrumentException(
          "PCSX2 does not reply. It serves one PINE client at a time, so close any other.", e);
    } catch (IOException e) {
      throw new InstrumentException("PCSX2 closed the connection. Start it again.", e);
    } finally {
      watchdog.cancel(false);
    }
  }

  private ByteBuffer receive(int size) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(size).order(LITTLE_ENDIAN);
    while (bytes.hasRemaining()) {
      if (channel.read(bytes) < 0) {
        throw new EOFException();
      }
    }
    return bytes.flip();
  }

  private static InstrumentException notPine() {
    return new InstrumentException(
        "the reply is not PINE. Check that --slot or --socket names PCSX2.");
  }
}
