package dsotool.captures.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.protocol.text.Printable;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a {@link Summary} writes before each field's value, kept ready for the names it has met. */
final class Captions {
  private static final int SLOTS = 1024;

  /** These repeat what the name of the message says. */
  private static final Set<String> FRAMING =
      Set.of("id", "message", "commandId", "command", "terminator", "magic", "verb", "length");

  static final class Caption {
    final String name;
    final byte[] text;
    final boolean isFraming;

    private Caption(String name) {
      this.name = name;
      // A layout's names are ours, but a lobby tag's is the peer's.
      text = (Printable.escape(name) + "=").getBytes(UTF_8);
      isFraming = FRAMING.contains(name);
    }
  }

  /** Shared without a lock: a caption never changes, and a race only makes one twice. */
  private static final @Nullable Caption[] KNOWN = new Caption[2 * SLOTS];

  private Captions() {}

  @SuppressWarnings("ReferenceEquality") // Layouts name fields by constants; others are made anew.
  static Caption of(String name) {
    int slot = 2 * (name.hashCode() & (SLOTS - 1));
    Caption first = KNOWN[slot];
    if (first != null && first.name == name) {
      return first;
    }
    Caption second = KNOWN[slot + 1];
    if (second != null && second.name == name) {
      return second;
    }
    Caption made = new Caption(name);
    KNOWN[slot + 1] = first;
    KNOWN[slot] = made;
    return made;
  }
}
