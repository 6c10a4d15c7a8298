package dsotool.cli.io;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dsotool.protocol.Address;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Shape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON that every command prints. */
public final class Json {
  private static final ObjectWriter WRITER =
      JsonMapper.builder()
          // ASCII alone is safe on every terminal, whatever a peer put in the text.
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .addModule(
              new SimpleModule()
                  .addSerializer(Field.class, new FieldValues())
                  .addSerializer(Path.class, ToStringSerializer.instance)
                  .addSerializer(Bits.class, ToStringSerializer.instance)
                  .addSerializer(Address.class, ToStringSerializer.instance))
          .build()
          .writer();

  private Json() {}

  /** An object from alternating keys and values, in that order. */
  public static Map<String, @Nullable Object> object(@Nullable Object... keysAndValues) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      object.put(String.valueOf(keysAndValues[i]), keysAndValues[i + 1]);
    }
    return object;
  }

  public static String text(Object value) {
    try {
      return WRITER.writeValueAsString(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A command's own {@code id} or {@code message} takes the place of its message's. */
  private static List<Field> distinct(List<Field> fields) {
    if (fields.size() < 5 || !fields.get(3).name().equals("command")) {
      return fields;
    }
    Map<String, Field> byName = new LinkedHashMap<>();
    fields.forEach(field -> byName.put(field.name(), field));
    return List.copyOf(byName.values());
  }

  /** A field tree as its values alone. */
  private static final class FieldValues extends JsonSerializer<Field> {
    @Override
    public void serialize(Field field, JsonGenerator out, SerializerProvider others)
        throws IOException {
      if (field.shape() == Shape.RECORD) {
        out.writeStartObject();
        for (Field child : distinct(field.children())) {
          out.writeFieldName(child.name());
          serialize(child, out, others);
        }
        out.writeEndObject();
      } else {
        others.defaultSerializeValue(
            field.shape() == Shape.LIST ? field.children() : field.value(), out);
      }
    }
  }
}
