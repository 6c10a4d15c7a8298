package dsotool.captures.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Writer;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON array that goes into the page gzipped and in base64. Nothing in it can then be taken for
 * markup, and the page unpacks only the blocks that it needs.
 */
final class Block {
  private static final JsonFactory JSON = new JsonFactory();

  private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
  private final JsonGenerator json;

  Block() throws IOException {
    json = JSON.createGenerator(new GZIPOutputStream(packed, 1 << 13));
    json.writeStartArray();
  }

  /** Adds an element made of maps, lists, numbers, booleans, text and nulls. */
  void add(@Nullable Object value) throws IOException {
    if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        json.writeFieldName(String.valueOf(entry.getKey()));
        add(entry.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof List<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        add(item);
      }
      json.writeEndArray();
    } else {
      json.writePOJO(value);
    }
  }

  void writeTo(Writer page, String kind) throws IOException {
    json.close();
    page.write("<script type=\"application/octet-stream\" data-kind=\"" + kind + "\">");
    page.write(Base64.getEncoder().encodeToString(packed.toByteArray()));
    page.write("</script>\n");
  }
}
