package dsotool.protocol.pc.layout;

import dsotool.protocol.wire.Fields;
import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A record's fields, with those of each {@code *Record} among them. */
public final class RecordForm implements Form {
  private final FieldForm[] fields;
  private final List<Function<Object, Object>> accessors = new ArrayList<>();
  private final List<Holders.Reader> readers = new ArrayList<>();
  private final Map<String, Integer> slots;
  private final Privacy privacy;
  private final Meaning meaning;

  RecordForm(List<FieldForm> fields, Map<String, Integer> slots, Privacy privacy, Meaning meaning) {
    this.fields = fields.toArray(FieldForm[]::new);
    this.slots = slots;
    this.privacy = privacy;
    this.meaning = meaning;
    for (FieldForm field : fields) {
      Holders.Reader reader = new Holders.Reader(field.name());
      readers.add(reader);
      accessors.add(holder -> field.form().fitted(reader.read(holder)));
    }
  }

  public List<FieldForm> fields() {
    return List.of(fields);
  }

  public Meaning meaning() {
    return meaning;
  }

  public boolean has(String name) {
    return Arrays.stream(fields).anyMatch(field -> field.name().equals(name));
  }

  /** Reads as {@link Values}, and writes anything that {@link Holders} can ask by name. */
  public Layout<Object> layout() {
    return f -> describe(f, null);
  }

  @Override
  public Type<Object> type(Values enclosing) {
    Layout<Object> layout = f -> describe(f, enclosing);
    return privacy == Privacy.PUBLIC && meaning == Meaning.PLAIN
        ? layout
        : layout.standingFor(meaning).marked(privacy);
  }

  @Override
  public Object fitted(@Nullable Object value) {
    return value != null ? value : Map.of();
  }

  private Values describe(Fields<Object> f, @Nullable Values enclosing) {
    Values values = new Values(slots, enclosing);
    for (int i = 0; i < fields.length; i++) {
      FieldForm field = fields[i];
      if (field.presence().holds(values)) {
        Type<Object> type = field.form().type(values);
        Holders.Reader reader = readers.get(i);
        values.set(
            field.slot(),
            field.isSpare()
                ? f.optional(
                    field.name(),
                    type,
                    holder -> Scalar.BIT.convert(reader.read(holder)),
                    bitsLeft -> bitsLeft % Byte.SIZE == 1)
                : f.field(field.name(), type, accessors.get(i)));
      }
    }
    return values;
  }
}
