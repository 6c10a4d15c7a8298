package dsotool.protocol.ps2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dsotool.protocol.text.Printable;
import dsotool.protocol.wire.MalformedException;
import java.nio.ByteBuffer;

/**
 * One message of the directory, lobby or buddy tier. Its text is bytes, one to a character.
 *
 * @param verb four characters
 * @param code four characters, or empty for zero
 * @param body as on the wire, with its closing NUL if it has one
 */
public record Frame(String verb, String code, String body) {
  public static final int HEADER_BYTES = 12;

  /** The most that a console can take in. */
  public static final int MAX_BYTES = 8192;

  static final int WORD_BYTES = 4;
  static final int LENGTH_OFFSET = 8;
  private static final String ZERO = "\0\0\0\0";

  public Frame {
    if (verb.length() != WORD_BYTES || (!code.isEmpty() && code.length() != WORD_BYTES)) {
      throw new IllegalArgumentException("a verb and a code are four characters each");
    }
    if (HEADER_BYTES + body.length() > MAX_BYTES) {
      throw new IllegalArgumentException("a " + verb + " frame is over " + MAX_BYTES + " bytes");
    }
  }

  /** A frame with code zero and no fields. */
  public static Frame empty(String verb) {
    return new Frame(verb, "", "\0");
  }

  /** The frame that these bytes are, whatever length their header claims. */
  public static Frame ofWhole(byte[] bytes) {
    return read(bytes, 0, bytes.length);
  }

  /** Reads the frame at {@code offset}, all of which must be there. */
  static Frame read(byte[] bytes, int offset) {
    return read(bytes, offset, lengthAt(bytes, offset));
  }

  private static Frame read(byte[] bytes, int offset, int length) {
    String code = new String(bytes, offset + WORD_BYTES, WORD_BYTES, ISO_8859_1);
    return new Frame(
        new String(bytes, offset, WORD_BYTES, ISO_8859_1),
        code.equals(ZERO) ? "" : code,
        new String(bytes, offset + HEADER_BYTES, length - HEADER_BYTES, ISO_8859_1));
  }

  /** The length that the header at {@code offset} declares, if a frame may have it. */
  static int lengthAt(byte[] bytes, int offset) {
    int length = ByteBuffer.wrap(bytes).getInt(offset + LENGTH_OFFSET);
    if (length < HEADER_BYTES || length > MAX_BYTES) {
      throw new MalformedException(
          "a frame is 12 to 8192 bytes long, and this one claims "
              + Integer.toUnsignedString(length));
    }
    return length;
  }

  public Frame withCode(String other) {
    return new Frame(verb, other, body);
  }

  /** Parses the body, anew on each call. */
  public TagFields fields() {
    return TagFields.parse(body);
  }

  public int length() {
    return HEADER_BYTES + body.length();
  }

  public byte[] toBytes() {
    return ByteBuffer.allocate(length())
        .put(verb.getBytes(ISO_8859_1))
        .put((code.isEmpty() ? ZERO : code).getBytes(ISO_8859_1))
        .putInt(length())
        .put(body.getBytes(ISO_8859_1))
        .array();
  }

  /** Leaves the body out, since it may hold a password. */
  @Override
  public String toString() {
    return Printable.escape(verb + code);
  }
}
