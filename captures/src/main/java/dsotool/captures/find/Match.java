package dsotool.captures.find;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.protocol.wire.Field;
import org.jspecify.annotations.Nullable;

/**
 * Where a value was found.
 *
 * @param offset in bits from the start of the message
 * @param path of the field in which it begins; empty if it begins in none
 * @param field that field, not yet masked
 */
public record Match(
    Captured message,
    Part part,
    String form,
    int offset,
    Fit fit,
    String path,
    @Nullable Field field) {

  /** How much a match is worth. */
  public enum Fit {
    /** It is a known field's value. */
    FIELD,
    /** It is part of a text or a blob. */
    INSIDE,
    /** It lies in bits that no layout explains: perhaps a field that nobody has named yet. */
    UNDECODED,
    /** Typed bytes that span known fields, from the start of one or too many to be chance. */
    ACROSS,
    /** It lies across known fields, or askew in one, so it is most likely chance. */
    CHANCE
  }
}
