package dsotool.captures.diff;

import static java.util.Objects.requireNonNull;

import dsotool.captures.CaptureException;
import dsotool.captures.secret.Secrets;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Observer;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Sorts a capture's messages by connection and direction, on disk. Two captures interleave their
 * connections differently, so they cannot be compared while they stream.
 */
public final class Spool implements Observer, Closeable {
  private static final int CHUNK_BYTES = 4096;
  private static final int MAX_CONNECTIONS = 100_000;
  private static final int HEADER_BYTES = 25;

  /** Each chunk on disk begins with its length and the position of its lane's next chunk. */
  private static final int LINK_BYTES = 12;

  private static final long NONE = -1;
  private static final List<Layer> LAYERS = List.of(Layer.values());

  private static final class Lane {
    @Nullable ByteArrayOutputStream pending;
    long first = NONE;
    long last = NONE;
  }

  private record Lanes(Lane fromClient, Lane fromServer) {
    Lane of(Side from) {
      return from == Side.CLIENT ? fromClient : fromServer;
    }
  }

  private final SortedMap<Conversation, Lanes> lanes =
      new TreeMap<>(Comparator.comparingInt(Conversation::number));
  private final DiffRules rules;
  private final Secrets secrets;
  private final FileChannel file;
  private long size;

  /**
   * The file is its owner's alone, and is gone once this is closed. Two spools that are compared
   * share their secrets.
   */
  public Spool(DiffRules rules, Secrets secrets) throws IOException {
    this.rules = rules;
    this.secrets = secrets;
    file =
        FileChannel.open(
            Files.createTempFile("dso-tool", ".spool"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
  }

  @Override
  public void message(Captured message) {
    secrets.learn(message);
    if (!rules.compares(message)) {
      return;
    }
    Lane lane =
        lanes
            .computeIfAbsent(message.conversation(), key -> new Lanes(new Lane(), new Lane()))
            .of(message.from());
    if (lanes.size() > MAX_CONNECTIONS) {
      throw new CaptureException(
          "a capture has over " + MAX_CONNECTIONS + " connections. Compare shorter ones.");
    }
    if (lane.pending == null) {
      lane.pending = new ByteArrayOutputStream();
    }
    lane.pending.writeBytes(
        ByteBuffer.allocate(HEADER_BYTES + message.bits().byteCount())
            .putLong(message.frame())
            .putLong(message.timeMicros())
            .put((byte) LAYERS.indexOf(message.layer()))
            .putInt(message.index())
            .putInt(message.bits().length())
            .put(message.bits().toByteArray())
            .array());
    if (lane.pending.size() >= CHUNK_BYTES) {
      flush(lane);
    }
  }

  @Override
  public void ended(Conversation conversation) {
    Lanes both = lanes.get(conversation);
    if (both != null) {
      flush(both.fromClient);
      flush(both.fromServer);
    }
  }

  /** In the order in which they began. */
  List<Conversation> conversations() {
    return List.copyOf(lanes.keySet());
  }

  /** One side's messages, in order. The connection must have ended. */
  Iterator<Captured> messages(Conversation conversation, Side from) {
    return new Iterator<>() {
      private long position = requireNonNull(lanes.get(conversation)).of(from).first;
      private ByteBuffer chunk = ByteBuffer.allocate(0);

      @Override
      public boolean hasNext() {
        return chunk.hasRemaining() || position != NONE;
      }

      @Override
      public Captured next() {
        if (!chunk.hasRemaining()) {
          ByteBuffer link = read(position, LINK_BYTES);
          chunk = read(position + LINK_BYTES, link.getInt(Long.BYTES));
          position = link.getLong(0);
        }
        long frame = chunk.getLong();
        long time = chunk.getLong();
        Layer layer = LAYERS.get(chunk.get());
        int index = chunk.getInt();
        int length = chunk.getInt();
        byte[] bytes = new byte[(length + 7) / 8];
        chunk.get(bytes);
        Captured message =
            new Captured(conversation, frame, time, from, layer, index, Bits.of(bytes, length));
        return rules.display().showSecrets() ? message : secrets.mask(message);
      }
    };
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private void flush(Lane lane) {
    if (lane.pending == null) {
      return;
    }
    byte[] bytes = lane.pending.toByteArray();
    lane.pending = null;
    write(
        size,
        ByteBuffer.allocate(LINK_BYTES + bytes.length)
            .putLong(NONE)
            .putInt(bytes.length)
            .put(bytes));
    if (lane.last == NONE) {
      lane.first = size;
    } else {
      write(lane.last, ByteBuffer.allocate(Long.BYTES).putLong(size));
    }
    lane.last = size;
    size += LINK_BYTES + bytes.length;
  }

  private void write(long position, ByteBuffer filled) {
    try {
      for (filled.flip(); filled.hasRemaining(); ) {
        file.write(filled, position + filled.position());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ByteBuffer read(long position, int length) {
    ByteBuffer bytes = ByteBuffer.allocate(length);
    try {
      while (bytes.hasRemaining()) {
        if (file.read(bytes, position + bytes.position()) < 0) {
          throw new EOFException("a temporary file was cut short");
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.flip();
  }
}
