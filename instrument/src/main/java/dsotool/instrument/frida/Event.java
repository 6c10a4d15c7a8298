package dsotool.instrument.frida;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/** One frame from the bridge: named fields and raw bytes. */
public record Event(JsonNode fields, ByteBuffer data) {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int MAX_PART_BYTES = 128 << 20;

  static Event read(DataInputStream in) throws IOException {
    int textLength = in.readInt();
    int dataLength = in.readInt();
    return new Event(JSON.readTree(part(in, textLength)), ByteBuffer.wrap(part(in, dataLength)));
  }

  public String name() {
    return text("event");
  }

  public String text(String field) {
    return fields.path(field).asText();
  }

  public int number(String field) {
    return fields.path(field).asInt();
  }

  private static byte[] part(DataInputStream in, int length) throws IOException {
    if (length < 0 || length > MAX_PART_BYTES) {
      throw new IOException("not a frame of the bridge");
    }
    byte[] bytes = new byte[length];
    in.readFully(bytes);
    return bytes;
  }
}
