package dsotool.captures.page;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Writer;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON array that goes into the page gzipped and in base64. Nothing in it can then be taken for
 * markup, and the page unpacks only the blocks that it needs.
 */
final class Block {
  private static final ObjectMapper JSON =
      new ObjectMapper().disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);

  private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
  private final JsonGenerator json;

  Block() throws IOException {
    json = JSON.createGenerator(new GZIPOutputStream(packed, 1 << 13));
    json.writeStartArray();
  }

  /** Adds an element made of maps, lists, numbers, booleans, text and nulls. */
  void add(@Nullable Object value) throws IOException {
    json.writePOJO(value);
  }

  void writeTo(Writer page, String kind) throws IOException {
    json.close();
    page.write("<script type=\"application/octet-stream\" data-kind=\"" + kind + "\">");
    page.write(Base64.getEncoder().encodeToString(packed.toByteArray()));
    page.write("</script>\n");
  }
}
