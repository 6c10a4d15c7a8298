package dsotool.protocol.pc.message;

import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.Form;
import dsotool.protocol.pc.layout.Holder;
import dsotool.protocol.pc.layout.RecordForm;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Makes messages with random values in every field, by walking their layouts. */
public final class Samples {
  private Samples() {}

  /** As a single command from the server, or as a request. */
  public static Bits message(
      ClientBuild build, Side from, CommandDefinition command, Random random) {
    BitWriter out = new BitWriter();
    out.writeSmall(from == Side.SERVER ? 0x84 : 0x8B, 8);
    out.writeLittleEndian(build.idOf(command).orElseThrow().id(), 2);
    RecordForm fields = build.formOf(command, from).fields();
    fields.layout().write(out, valueOf(fields, random));
    return out.toBits();
  }

  private static Object valueOf(Form form, Random random) {
    if (form instanceof RecordForm record) {
      Map<String, Object> values = new HashMap<>();
      record.fields().forEach(field -> values.put(field.name(), valueOf(field.form(), random)));
      return (Holder) values::get;
    }
    if (form instanceof Form.Repeated list) {
      int size = list.count() == null ? list.length() : random.nextInt(3);
      return Stream.generate(() -> valueOf(list.element(), random)).limit(size).toList();
    }
    // Conditions compare with small numbers.
    int number = random.nextBoolean() ? random.nextInt(4) : random.nextInt(120);
    return switch (((Form.Leaf) form).scalar()) {
      case BIT -> random.nextBoolean();
      case STR -> "t\u00e9xt" + number;
      case BLOB -> Bits.of(new byte[] {1, (byte) number});
      case I8, I16, I32 -> number - 1;
      case F32, F64 -> number / 8.0;
      case U8, U16, U32, U64 -> number;
    };
  }
}
