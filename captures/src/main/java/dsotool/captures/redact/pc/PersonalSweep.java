package dsotool.captures.redact.pc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dsotool.captures.CaptureException;
import dsotool.captures.redact.KnownNames;
import dsotool.captures.redact.Replacements;
import dsotool.captures.secret.BitPatterns;
import dsotool.captures.traffic.BitEdits;
import dsotool.captures.traffic.Leaves;
import dsotool.captures.traffic.Reading;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Types;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Replaces a capture's personal values in bits that have no layout, at whatever bit they start. */
public final class PersonalSweep {
  /** A smaller id, read at every bit, would match most small numbers. */
  private static final long MIN_ID = 1000;

  private static final int MAX_VALUES = 250_000;
  private static final int MAX_BYTES = 256;

  private final BitPatterns patterns = new BitPatterns();
  private final Map<Bits, Bits> standIns = new HashMap<>();
  private final Replacements replacements;
  private final KnownNames known;

  public PersonalSweep(Replacements replacements, KnownNames known) {
    this.replacements = replacements;
    this.known = known;
  }

  /** The first pass. Names in any case are left to {@link KnownNames}. */
  public void learn(Bits message, Reading reading) {
    Leaves.each(reading.root(), field -> learn(message, field));
  }

  /** Replaces what lies from {@code start} up to {@code end}, and returns how many it found. */
  int strike(BitEdits edits, Bits message, int start, int end) {
    Bits body = BitEdits.slice(message, start, end - start);
    int found = 0;
    for (BitPatterns.Span copy : patterns.find(body)) {
      Bits value = BitEdits.slice(body, copy.start(), copy.end() - copy.start());
      edits.put(start + copy.start(), requireNonNull(standIns.get(value)));
      found++;
    }
    for (int shift = 0; shift < Math.min(Byte.SIZE, body.length()); shift++) {
      int width = (body.length() - shift) / Byte.SIZE * Byte.SIZE;
      String text = new String(BitEdits.slice(body, shift, width).toByteArray(), ISO_8859_1);
      String swept = known.sweepAnywhere(text);
      for (int at = 0; at < text.length(); at++) {
        if (swept.charAt(at) != text.charAt(at)) {
          edits.put(start + shift + Byte.SIZE * at, Bits.of(new byte[] {(byte) swept.charAt(at)}));
          found += at > 0 && swept.charAt(at - 1) != text.charAt(at - 1) ? 0 : 1;
        }
      }
    }
    return found;
  }

  private void learn(Bits message, Field field) {
    Object value = field.value();
    if (field.meaning() == Meaning.ADDRESS) {
      int ip = MessageRedactor.addressIn(message, field);
      int standIn = replacements.address(ip);
      addNumber(ip, standIn);
      addNumber(~ip, ~standIn);
    } else if (MessageRedactor.isGuid(field)) {
      add(
          BitEdits.slice(message, field.offset(), field.width()).toByteArray(),
          replacements.bytes(String.valueOf(value), Long.BYTES));
    } else if (field.privacy() == Privacy.PERSONAL) {
      learnPersonal(field.meaning(), value);
    }
  }

  private void learnPersonal(Meaning meaning, @Nullable Object value) {
    if (value instanceof Long id && Integer.toUnsignedLong(id.intValue()) >= MIN_ID) {
      addNumber(id.intValue(), replacements.id(id.intValue()));
      addText(id.toString(), "0".repeat(id.toString().length()));
    } else if (value instanceof String text && meaning == Meaning.ENDPOINT) {
      String host = text.replaceFirst(":\\d{1,5}$", "");
      addText(host, replacements.endpoint(host));
    } else if (value instanceof String text && meaning == Meaning.PLAIN) {
      addText(text, replacements.name(text));
    } else if (value instanceof Bits bytes && !bytes.isAllZero()) {
      add(bytes.toByteArray(), new byte[bytes.byteCount()]);
    }
  }

  private void addNumber(int value, int standIn) {
    add(Types.U32.encode(value).toByteArray(), Types.U32.encode(standIn).toByteArray());
    add(Types.U32BE.encode(value).toByteArray(), Types.U32BE.encode(standIn).toByteArray());
  }

  private void addText(String text, String standIn) {
    add(text.getBytes(UTF_16LE), standIn.getBytes(UTF_16LE));
    // A very short text is known by the count in front of it.
    if (text.length() < BitPatterns.MIN_BYTES) {
      add(Types.STR.encode(text).toByteArray(), Types.STR.encode(standIn).toByteArray());
    } else if (!known.isName(text)) {
      add(text.getBytes(UTF_8), standIn.getBytes(UTF_8));
    }
  }

  private void add(byte[] value, byte[] standIn) {
    if (Arrays.equals(value, standIn)) {
      return;
    }
    int length = Math.min(value.length, MAX_BYTES);
    patterns.add(Arrays.copyOf(value, length));
    standIns.put(Bits.ofBytes(value, 0, length), Bits.of(Arrays.copyOf(standIn, length)));
    if (standIns.size() > MAX_VALUES) {
      throw new CaptureException(
          "the capture has over " + MAX_VALUES + " personal values. Redact shorter ones.");
    }
  }
}
