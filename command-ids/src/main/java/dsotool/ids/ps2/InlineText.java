package dsotool.ids.ps2;

import dsotool.ids.ps2.Registers.Held;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Tells a short string that the compiler copies word by word from a state that is stored. */
final class InlineText {
  private static final int SB = 0x28;
  private static final int SH = 0x29;
  private static final int SW = 0x2B;
  private static final int NEARBY_BYTES = 96;

  // How much more like text than like ids the bytes must read, given the other evidence.
  private static final double LEAN_IF_TERMINATED = 0;
  private static final double LEAN_IF_SEVERAL_WORDS = 0.1;
  private static final double LEAN_IF_ALONE = 0.6;

  private record Store(Word word, int size, int value, @Nullable Site site) {}

  private final NavigableMap<Long, Store> stores = new TreeMap<>();

  /** The last few stores of other constants. They matter only if a printable one follows. */
  private final NavigableMap<Long, Store> recent = new TreeMap<>();

  private long lastPrintable = -NEARBY_BYTES;

  void note(Word word, @Nullable Held stored) {
    if (stored == null) {
      return;
    }
    int size = word.opcode() == SB ? 1 : word.opcode() == SH ? 2 : 4;
    recent.put(word.address(), new Store(word, size, stored.value(), stored.site()));
    lastPrintable = stored.site() != null ? word.address() : lastPrintable;
    if (Math.abs(word.address() - lastPrintable) < NEARBY_BYTES) {
      stores.putAll(recent);
      recent.clear();
    }
    recent.headMap(word.address() - NEARBY_BYTES).clear();
  }

  int storeCount() {
    return stores.size();
  }

  /** Marks the sites whose stores spell text. */
  void mark() {
    for (Store store : stores.values()) {
      if (store.site != null && store.size == 4 && spellsText(store)) {
        store.site.uses().add(Use.TEXT);
      }
    }
  }

  private boolean spellsText(Store store) {
    // An id is an aligned word, which "sd", "swl" and "swr" are not needed for.
    if (store.word.opcode() != SW) {
      return true;
    }
    Map<Integer, Store> neighbours = neighboursByOffset(store);
    int first = store.word.signed();
    while (isWordOfText(neighbours.get(first - 4))) {
      first -= 4;
    }
    StringBuilder text = new StringBuilder();
    boolean allIds = true;
    Store next = neighbours.get(first);
    for (; next != null && isWordOfText(next); next = neighbours.get(first + text.length())) {
      text.append(IdShape.letters(Integer.reverseBytes(next.value)));
      allIds &= IdShape.of(next.value) != IdShape.OTHER;
    }
    if (!allIds || (next != null && isEndOfText(next))) {
      return true;
    }
    boolean terminated = next != null && next.value == 0 && (next.size < 4 || text.length() > 4);
    double needed =
        terminated ? LEAN_IF_TERMINATED : text.length() > 4 ? LEAN_IF_SEVERAL_WORDS : LEAN_IF_ALONE;
    return English.leanTowardsText(text.toString()) >= needed;
  }

  /** The stores close to this one, in the code, that go through the same base register. */
  private Map<Integer, Store> neighboursByOffset(Store store) {
    long address = store.word.address();
    Map<Integer, Store> neighbours = new HashMap<>();
    for (Store other : stores.subMap(address - NEARBY_BYTES, address + NEARBY_BYTES).values()) {
      if (other.word.rs() == store.word.rs()) {
        neighbours.merge(other.word.signed(), other, (a, b) -> closerTo(address, a, b));
      }
    }
    return neighbours;
  }

  private static Store closerTo(long address, Store a, Store b) {
    return Math.abs(a.word.address() - address) <= Math.abs(b.word.address() - address) ? a : b;
  }

  /** A float beside a state is printable by chance, so text must be mostly letters. */
  private static boolean isWordOfText(@Nullable Store store) {
    if (store == null || store.size != 4) {
      return false;
    }
    String letters = IdShape.letters(store.value);
    return letters.chars().allMatch(English::isTextCharacter)
        && (IdShape.of(store.value) != IdShape.OTHER || !letters.matches("[=-K].*[^a-zA-Z ].*"));
  }

  /** One to three letters and a NUL. A whole word with a single letter is rather a number. */
  private static boolean isEndOfText(Store store) {
    int count = 0;
    int rest = store.value;
    for (; English.isTextCharacter(rest & 0xFF); rest >>>= 8) {
      count++;
    }
    return rest == 0 && count >= (store.size == 4 ? 2 : 1) && store.size > 1;
  }
}
