package dsotool.protocol.pc;

import dsotool.protocol.Side;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.CommandForm;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.raknet.packet.Control;
import dsotool.protocol.raknet.packet.Offline;
import dsotool.protocol.raknet.packet.Packet;
import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.MalformedException;
import dsotool.protocol.wire.Shown;
import dsotool.protocol.wire.Types;
import dsotool.protocol.wire.Union;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The inverse of {@link Dissector}: it makes bits from values as the field view shows them. A field
 * that is left out gets its default, and any mistake is a {@link MalformedException}.
 */
public final class Assembler {
  private static final int SINGLE = 0x84;
  private static final int BATCH = 0x85;
  private static final int REQUEST = 0x8B;
  private static final String UNDECODED = "undecoded";
  private static final String SURPLUS = "surplus";
  private static final String TERMINATOR = "terminator";

  private final MessageCodec codec;

  public Assembler(MessageCodec codec) {
    this.codec = codec.withoutRecords();
  }

  /**
   * A whole message, RakNet's own or the game's.
   *
   * @param bits its length when it was decoded, which tells where bits given in hex end
   */
  public Bits message(@Nullable Object shown, @Nullable Integer bits) {
    Map<String, @Nullable Object> fields = Shown.record(shown);
    BitWriter out = new BitWriter();
    boolean endsInHex;
    if (fields.containsKey("command") || fields.containsKey("commandId")) {
      boolean inBatch = fields.containsKey(TERMINATOR);
      out.writeSmall(codec.from() == Side.CLIENT ? REQUEST : inBatch ? BATCH : SINGLE, 8);
      endsInHex = command(out, fields, inBatch);
    } else if (fields.containsKey("commands")) {
      endsInHex = batch(out, fields);
    } else {
      endsInHex = fill(out, layoutOf(fields), fields);
    }
    Bits whole = out.toBits();
    if (!endsInHex || bits == null) {
      return whole;
    }
    // An edited text changes the length by whole bytes, so only the odd bits count.
    int length = whole.length() - Math.floorMod(whole.length() - bits, Byte.SIZE);
    BitReader in = new BitReader(whole);
    Bits cut = in.readBits(length);
    return in.readBits(in.remaining()).isAllZero() ? cut : whole;
  }

  /** A UDP payload, whose frames may each hold a {@code message} in place of their bytes. */
  public Bits datagram(@Nullable Object shown) {
    Map<String, @Nullable Object> fields = Shown.record(shown);
    if (!fields.containsKey("flags")) {
      return message(fields, null);
    }
    fields.computeIfPresent(
        "frames", (name, frames) -> Shown.list(frames).stream().map(this::withPayload).toList());
    BitWriter out = new BitWriter();
    fill(out, Packet.layoutFor(Shown.whole(fields.get("flags")).intValue()), fields);
    return out.toBits();
  }

  private Map<String, @Nullable Object> withPayload(@Nullable Object shown) {
    Map<String, @Nullable Object> frame = Shown.record(shown);
    Object message = frame.remove("message");
    if (message != null) {
      Bits payload =
          message(
              message,
              frame.containsKey("bits") ? Shown.whole(frame.get("bits")).intValue() : null);
      frame.put("bits", payload.length());
      frame.put("payload", payload);
    }
    return frame;
  }

  /** Adds the {@code id} if only the name is given. */
  private Layout<?> layoutOf(Map<String, @Nullable Object> fields) {
    String name = Shown.text(fields.get("message"));
    for (Union<?> family : List.of(Control.LAYOUT, Offline.LAYOUT)) {
      OptionalInt id = family.idNamed(name);
      if (id.isPresent()) {
        fields.putIfAbsent("id", id.getAsInt());
        return family;
      }
    }
    if (!fields.containsKey("id")) {
      fields.put(
          "id",
          codec
              .idNamed(name)
              .orElseThrow(
                  () ->
                      new MalformedException(
                          name.isEmpty()
                              ? "it names no command. Add one, as in \"command\": \"Hit\""
                              : "the " + sender() + " sends no message " + name)));
    }
    return Control.LAYOUT.has(Shown.whole(fields.get("id")).intValue() & 0xFF)
        ? Control.LAYOUT
        : codec;
  }

  private boolean batch(BitWriter out, Map<String, @Nullable Object> fields) {
    if (codec.from() == Side.CLIENT) {
      throw new MalformedException("only the server sends batches");
    }
    out.writeSmall(BATCH, 8);
    boolean endsInHex = false;
    for (Object command : Shown.list(fields.get("commands"))) {
      endsInHex = command(out, Shown.record(command), true);
    }
    refuseUnread(fields);
    out.write(Shown.bytes(fields.get(SURPLUS)));
    return endsInHex || fields.containsKey(SURPLUS);
  }

  private boolean command(BitWriter out, Map<String, @Nullable Object> fields, boolean inBatch) {
    int id = commandId(fields);
    String name = codec.build().commands().nameOf(id);
    CommandForm form = codec.formOf(id).orElse(null);
    if (fields.containsKey(UNDECODED) && (form == null || !form.fields().has(UNDECODED))) {
      out.writeLittleEndian(id, 2);
      out.write(Shown.bytes(fields.get(UNDECODED)));
      return true;
    }
    if (form == null) {
      throw new MalformedException(
          name
              + " has no layout from the "
              + sender()
              + ". Give one with --layouts, or its bytes as \"undecoded\"");
    }
    fields.put("commandId", id);
    // A body's own field of such a name has taken the place of the message's.
    Stream.of("id", "message").filter(key -> !form.fields().has(key)).forEach(fields::remove);
    try {
      return fill(out, codec.commandLayout(inBatch), fields);
    } catch (MalformedException e) {
      throw new MalformedException(CommandDefinition.shortName(name) + "." + e.getMessage());
    }
  }

  private int commandId(Map<String, @Nullable Object> fields) {
    String name = Shown.text(fields.get("command"));
    Object given = fields.get("commandId");
    Optional<CommandId> named = codec.build().commands().find(name);
    if (given == null && named.isEmpty() && !name.matches("0x\\p{XDigit}{1,4}")) {
      throw new MalformedException("no command is called " + name);
    }
    int id =
        Types.U16.fill(
            new BitWriter(), given != null ? given : named.<Object>map(CommandId::id).orElse(name));
    if (named.isPresent() && named.get().id() != id) {
      throw new MalformedException(
          "%s has the id %d in build %s, not %d. Give the --commands that decode had, or leave commandId out"
              .formatted(name, named.get().id(), codec.build().name(), id));
    }
    return id;
  }

  /** Returns whether the last bits were given in hex, and so may end in padding. */
  private static boolean fill(
      BitWriter out, Layout<?> layout, Map<String, @Nullable Object> fields) {
    refuseUnread(fields);
    Object surplus = fields.remove(SURPLUS);
    layout.fill(out, fields);
    out.write(Shown.bytes(surplus));
    // A hello ends so if it has an attribute of an unknown type.
    return surplus != null || fields.containsKey(UNDECODED) || fields.containsKey("attributes");
  }

  private static void refuseUnread(Map<String, @Nullable Object> fields) {
    if (fields.containsKey("unread")) {
      throw new MalformedException(
          "unread: decoding failed in this message, so its fields do not hold all of it");
    }
  }

  private String sender() {
    return codec.from().name().toLowerCase(Locale.ROOT);
  }
}
