package dsotool.instrument.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** Cuts one output stream of a client into lines. Of an endless line only the start is kept. */
final class OutputLines {
  private static final int MAX_LINE_BYTES = 8192;

  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final Consumer<String> reader;

  OutputLines(Consumer<String> reader) {
    this.reader = reader;
  }

  void add(ByteBuffer data) {
    while (data.hasRemaining()) {
      byte next = data.get();
      if (next == '\n' || next == '\r') {
        flush();
      } else if (line.size() < MAX_LINE_BYTES) {
        line.write(next);
      }
    }
  }

  void flush() {
    if (line.size() > 0) {
      reader.accept(line.toString(UTF_8));
      line.reset();
    }
  }
}
