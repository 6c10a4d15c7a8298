package dsotool.protocol.wire;

import org.jspecify.annotations.Nullable;

/** Hears the fields that have no fields of their own. The commonest kinds come unboxed. */
public interface ValueVisitor {
  /** A public whole number, as most fields are. */
  void number(String name, Meaning meaning, long value);

  /** A public bit. */
  void flag(String name, boolean value);

  /** A public float. */
  void real(String name, float value);

  /** Any value; null if it could not be read. */
  void value(String name, Privacy privacy, Meaning meaning, @Nullable Object value);
}
