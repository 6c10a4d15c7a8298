package dsotool.ids.pc.testing;

import java.util.List;
import java.util.function.Consumer;

/**
 * One way to read a value, and a way to write what it accepts.
 *
 * @param code a C++ class with a {@code Type} and a static {@code Read}
 * @param members those of a record, for conditions that look into it
 * @param outer the fields of enclosing records whose values {@code Read} takes as arguments
 */
record Reader(String code, Consumer<Draw> writer, List<Member> members, List<Member> outer) {
  Reader(String code, Consumer<Draw> writer) {
    this(code, writer, List.of(), List.of());
  }

  /** A reader that calls this one. */
  Reader within(String otherCode, Consumer<Draw> otherWriter) {
    return new Reader(otherCode, otherWriter, List.of(), outer);
  }
}
