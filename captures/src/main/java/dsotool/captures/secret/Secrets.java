package dsotool.captures.secret;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.captures.traffic.BitEdits;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Leaves;
import dsotool.captures.traffic.Reading;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Shape;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;

/** The one sweep for secrets. It learns those that a capture names, and strikes out each copy. */
public final class Secrets {
  private static final int ID_BYTES = 16;

  /** Bytes with fewer values, such as the id that bots use, would be found all over a capture. */
  private static final int MIN_DISTINCT_BYTES = 4;

  private final BitPatterns patterns = new BitPatterns();

  /** A client repeats its session id to every tier. */
  private final Set<Bits> learnt = new HashSet<>();

  /** False for most of a capture, so that looking through it for secrets is quick. */
  public static boolean mayBeNamedIn(Payload payload) {
    if (payload.protocol() == Protocol.TCP) {
      return true;
    }
    // Every hello has a name such as DrasaOnlineClient.
    return payload.from() == Side.CLIENT
        && new String(payload.bytes().toByteArray(), ISO_8859_1).contains("Client");
  }

  public void learn(Captured message) {
    if (message.grammar().mayNameSecret(message.bits())) {
      namedIn(message.read()).forEach(field -> learn(message.bits(), field));
    }
  }

  public Captured learnAndMask(Captured message) {
    learn(message);
    return mask(message);
  }

  /** The message with asterisks for each copy. A field that names a secret is left to the views. */
  public Captured mask(Captured message) {
    List<BitPatterns.Span> copies = patterns.find(message.bits());
    return copies.isEmpty()
        ? message
        : message.with(strike(message.bits(), copies, message.read()));
  }

  /** The same for bits that have been read. */
  public Bits mask(Bits message, Reading reading) {
    return strike(message, patterns.find(message), reading);
  }

  /**
   * Strikes out what a player typed as well, unless it is short enough to be a word of the game.
   */
  public void addTyped(byte[] text) {
    if (text.length >= 2 * BitPatterns.MIN_BYTES) {
      addBinary(text);
    }
  }

  private static Bits strike(Bits message, List<BitPatterns.Span> copies, Reading reading) {
    List<Field> named = copies.isEmpty() ? List.of() : namedIn(reading);
    BitEdits edits = new BitEdits(message);
    for (BitPatterns.Span copy : copies) {
      // A password may happen to spell a verb or a key, and the frame must still be read.
      if (named.stream()
              .noneMatch(field -> field.offset() <= copy.start() && copy.end() <= field.end())
          && Leaves.any(reading.root(), field -> holds(field, copy))) {
        edits.put(
            copy.start(),
            Bits.of("*".repeat((copy.end() - copy.start()) / Byte.SIZE).getBytes(ISO_8859_1)));
      }
    }
    return edits.toBits();
  }

  private static boolean holds(Field field, BitPatterns.Span copy) {
    boolean isLong = copy.end() - copy.start() >= 2 * BitPatterns.MIN_BYTES * Byte.SIZE;
    return isLong
        || (field.children().isEmpty()
            && !field.name().equals("verb")
            && field.offset() <= copy.start()
            && copy.end() <= field.end());
  }

  private static List<Field> namedIn(Reading reading) {
    List<Field> named = new ArrayList<>();
    Leaves.each(
        reading.root(),
        field -> {
          if (field.privacy() == Privacy.SECRET && field.shape() != Shape.UNDECODED) {
            named.add(field);
          }
        });
    return named;
  }

  private void learn(Bits message, Field field) {
    Bits onTheWire = BitEdits.slice(message, field.offset(), field.width());
    if (!learnt.add(onTheWire)) {
      return;
    }
    if (field.value() instanceof String text) {
      addText(text);
      addText(new String(onTheWire.toByteArray(), ISO_8859_1));
      if (text.matches("\\$?(\\p{XDigit}{2}){8,}")) {
        addWithSpellings(HexFormat.of().parseHex(text.replace("$", "")));
      }
    } else if (field.value() instanceof Bits bytes) {
      addWithSpellings(bytes.toByteArray());
    }
  }

  private void addWithSpellings(byte[] secret) {
    addBinary(secret);
    if (isVaried(secret)) {
      addEitherCase(HexFormat.of().formatHex(secret));
    }
    if (secret.length == ID_BYTES) {
      ByteBuffer big = ByteBuffer.wrap(secret);
      addEitherCase(new UUID(big.getLong(0), big.getLong(Long.BYTES)).toString());
      // As Windows holds a GUID in memory.
      byte[] swapped = secret.clone();
      ByteBuffer.wrap(swapped)
          .order(ByteOrder.LITTLE_ENDIAN)
          .putInt(big.getInt(0))
          .putShort(big.getShort(4))
          .putShort(big.getShort(6));
      addBinary(swapped);
    }
  }

  private void addEitherCase(String text) {
    addText(text);
    addText(text.toUpperCase(Locale.ROOT));
  }

  private void addText(String text) {
    patterns.add(text.getBytes(ISO_8859_1));
    patterns.add(text.length() < BitPatterns.MIN_BYTES ? new byte[0] : text.getBytes(UTF_16LE));
  }

  private void addBinary(byte[] bytes) {
    if (isVaried(bytes)) {
      patterns.add(bytes);
    }
  }

  private static boolean isVaried(byte[] bytes) {
    return new String(bytes, ISO_8859_1).chars().distinct().count() >= MIN_DISTINCT_BYTES;
  }
}
