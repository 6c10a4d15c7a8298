package dsotool.captures.redact.pc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.captures.redact.KnownNames;
import dsotool.captures.redact.Losses;
import dsotool.captures.redact.Replacements;
import dsotool.captures.secret.Secrets;
import dsotool.captures.traffic.BitEdits;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Leaves;
import dsotool.captures.traffic.Part;
import dsotool.captures.traffic.Reading;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Shape;
import dsotool.protocol.wire.Types;
import java.util.regex.Pattern;

/**
 * Overwrites a message's personal and secret fields where they lie, and blanks what has no layout.
 */
public record MessageRedactor(
    Replacements replacements,
    KnownNames known,
    Secrets secrets,
    Losses losses,
    KeptCommands kept,
    PersonalSweep sweep) {
  /** A string or a blob begins with its length, which stays. */
  private static final int COUNT_BITS = 16;

  private static final int GUID_BYTES = 16;

  /** The form of an Id in the game's data. A long run of hex digits may be a key. */
  private static final Pattern ID =
      Pattern.compile(
          "(?!.*(\\p{XDigit}-?){20})[\\w.:/-]{1,128}|\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d");

  /** What a client may say first and still be trusted not to have typed. */
  private static final Pattern SURE_ID = Pattern.compile("[A-Za-z]{2}|[a-z0-9]+(_[A-Za-z0-9]+)+");

  /** The first pass. */
  public void learn(Captured message) {
    Reading reading = message.read();
    Leaves.each(reading.root(), field -> learn(message.from(), field));
    if (!kept.equals(KeptCommands.NONE)) {
      sweep.learn(message.bits(), reading);
    }
  }

  public Bits redact(Bits message, Reading reading) {
    Bits swept = secrets.mask(message, reading);
    BitEdits edits = new BitEdits(swept);
    for (Part part : reading.parts()) {
      Field fields = part.fields();
      if (kept.includes(part) && !part.complete()) {
        keep(edits, message, swept, part);
      } else if (isMisread(part)) {
        // Under a wrong layout any field may hold anything.
        blank(edits, bodyOf(fields), fields.end());
      } else {
        Leaves.each(fields, field -> redact(edits, message, swept, field));
      }
    }
    return edits.toBits();
  }

  private static int bodyOf(Field fields) {
    return fields
        .child("commandId")
        .or(() -> fields.child("id"))
        .map(Field::end)
        .orElse(fields.offset());
  }

  /** Under a wrong layout a name may lie across fields, so the whole body is swept. */
  private void keep(BitEdits edits, Bits message, Bits swept, Part part) {
    Field fields = part.fields();
    losses.keep(part.undecodedBits(), sweep.strike(edits, message, bodyOf(fields), fields.end()));
    Leaves.each(
        fields,
        field -> {
          if (field.shape() != Shape.UNDECODED) {
            redact(edits, message, swept, field);
          }
        });
  }

  /** The four octets follow a version byte, inverted. */
  static int addressIn(Bits message, Field field) {
    return ~Types.U32BE.decode(BitEdits.slice(message, field.offset() + Byte.SIZE, Integer.SIZE));
  }

  static boolean isGuid(Field field) {
    return field.width() == Long.SIZE && field.name().endsWith("Guid");
  }

  private void learn(Side from, Field field) {
    if (field.privacy() == Privacy.PUBLIC
        && field.value() instanceof String text
        && ID.matcher(text).matches()) {
      known.addIdText(text, from);
    }
    if (field.privacy() != Privacy.PERSONAL) {
      return;
    }
    if (field.value() instanceof Long id) {
      known.addId(id);
    } else if (field.value() instanceof String text && field.meaning() == Meaning.PLAIN) {
      known.addName(asBytes(text));
    } else if (field.value() instanceof String text && field.meaning() == Meaning.CHAT) {
      ChatRedactor.nameIn(asBytes(text)).ifPresent(known::addName);
      secrets.addTyped(ChatRedactor.wordsIn(text).getBytes(UTF_8));
    }
  }

  private static boolean isMisread(Part part) {
    return part.problem() != null
        || part.fields().child("surplus").filter(bits -> bits.width() >= Byte.SIZE).isPresent();
  }

  private void redact(BitEdits edits, Bits message, Bits swept, Field field) {
    Object value = field.value();
    if (field.shape() == Shape.UNDECODED) {
      blank(edits, field.offset(), field.end());
    } else if (field.meaning() == Meaning.ADDRESS) {
      int ip = addressIn(message, field);
      put(
          edits,
          message,
          field.offset() + Byte.SIZE,
          Types.U32BE.encode(~replacements.address(ip)));
    } else if (value instanceof Long number
        && field.width() == Integer.SIZE
        && isId(field, number)) {
      put(edits, message, field.offset(), Types.U32.encode(replacements.id(number.intValue())));
    } else if (isGuid(field)) {
      put(
          edits,
          message,
          field.offset(),
          Bits.of(replacements.bytes(String.valueOf(value), Long.BYTES)));
    } else if (isCounted(message, field)) {
      int start = field.offset() + COUNT_BITS;
      String bytes =
          new String(BitEdits.slice(message, start, field.end() - start).toByteArray(), ISO_8859_1);
      put(
          edits,
          message,
          start,
          Bits.of(
              standInFor(
                      field,
                      bytes,
                      BitEdits.slice(swept, start, field.end() - start)
                          .equals(Bits.of(bytes.getBytes(ISO_8859_1))))
                  .getBytes(ISO_8859_1)));
    } else if (value instanceof Bits bits
        ? !field.name().equals("magic") && !bits.isAllZero()
        : field.privacy() != Privacy.PUBLIC && !"".equals(value)) {
      blank(edits, field.offset(), field.end());
    }
  }

  private boolean isId(Field field, long number) {
    return field.privacy() != Privacy.PUBLIC
        || (field.meaning() == Meaning.PLAIN && known.isId(number));
  }

  /** RakNet's magic and its GUIDs are shown as blobs and text too, but have no count. */
  private static boolean isCounted(Bits message, Field field) {
    return (field.value() instanceof String || field.value() instanceof Bits)
        && field.width() > COUNT_BITS
        && COUNT_BITS
                + Byte.SIZE * Types.U16.decode(BitEdits.slice(message, field.offset(), COUNT_BITS))
            == field.width();
  }

  private String standInFor(Field field, String bytes, boolean isUnswept) {
    return switch (field.privacy()) {
      case SECRET -> new String(replacements.bytes(bytes, bytes.length()), ISO_8859_1);
      case PUBLIC ->
          !isUnswept || !isHarmless(field, bytes)
              ? "x".repeat(bytes.length())
              : isKeyword(field) ? bytes : known.sweep(bytes);
      case PERSONAL ->
          switch (field.meaning()) {
            case ENDPOINT -> replacements.endpoint(bytes);
            case CHAT -> ChatRedactor.redact(bytes, replacements);
            default -> replacements.name(bytes);
          };
    };
  }

  private boolean isHarmless(Field field, String bytes) {
    if (field.value() instanceof Bits) {
      return field.name().equals("guid") && bytes.length() == GUID_BYTES;
    }
    return ID.matcher(bytes).matches()
        && (isKeyword(field) || known.cameFromServer(bytes) || SURE_ID.matcher(bytes).matches());
  }

  /** A reader goes by these, so they stay even if a player has taken one for a name. */
  private static boolean isKeyword(Field field) {
    return field.name().equals("service") || field.name().equals("client");
  }

  private void put(BitEdits edits, Bits message, int offset, Bits standIn) {
    if (!standIn.equals(BitEdits.slice(message, offset, standIn.length()))) {
      edits.put(offset, standIn);
      losses.replace();
    }
  }

  private void blank(BitEdits edits, int start, int end) {
    edits.blank(start, end);
    losses.blank(end - start);
  }

  private static String asBytes(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }
}
