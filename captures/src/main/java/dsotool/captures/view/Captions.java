package dsotool.captures.view;

import dsotool.protocol.text.Printable;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The bytes that a listing writes for the name of a field or a message, kept for the next time. */
final class Captions {
  private static final int SLOTS = 8192;

  /** Even, since a name may lie in its own slot or in the next. */
  private static final int SLOT_MASK = SLOTS - 2;

  /** These repeat what the name of the message says. */
  private static final Set<String> FRAMING =
      Set.of("id", "message", "commandId", "command", "terminator", "magic", "verb", "length");

  static final class Caption {
    /** For the elements of a list. */
    static final Caption NONE = new Caption("", "");

    final String name;
    final boolean isFraming;

    /** Before the first value of a record, and before the later ones. */
    final byte[] first;

    final byte[] later;

    /** Where it names a line's message. */
    final byte[] title;

    private Caption(String name, String sign) {
      this.name = name;
      isFraming = FRAMING.contains(name);

      // A layout's names are ours, but a lobby tag's is the peer's.
      String safe = Printable.escape(name);
      first = Utf8.encode(safe + sign);
      later = Utf8.encode(" " + safe + sign);
      title = Utf8.encode("  " + safe);
    }
  }

  /** Shared without a lock: a caption never changes, and a race only makes one twice. */
  private static final @Nullable Caption[] KNOWN = new Caption[SLOTS];

  private Captions() {}

  @SuppressWarnings("ReferenceEquality") // Layouts name fields by constants, so this mostly hits.
  static Caption of(String name) {
    Caption known = KNOWN[name.hashCode() & SLOT_MASK];
    return known != null && known.name == name ? known : search(name);
  }

  private static Caption search(String name) {
    int slot = name.hashCode() & SLOT_MASK;
    for (int i = slot; i < slot + 2; i++) {
      Caption known = KNOWN[i];
      if (known != null && known.name.equals(name)) {
        return known;
      }
    }

    Caption made = new Caption(name, "=");
    KNOWN[slot + 1] = KNOWN[slot];
    KNOWN[slot] = made;
    return made;
  }
}
