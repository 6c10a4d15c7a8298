package dsotool.captures.diff;

import static java.util.Objects.requireNonNull;

import dsotool.captures.traffic.BitEdits;
import dsotool.captures.view.Summary;
import dsotool.protocol.text.Printable;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares two messages of one name, to their last field. */
final class FieldDiff {
  private static final int MAX_CHANGES = 32;

  private final List<Difference.Change> changes = new ArrayList<>();
  private final DiffRules rules;

  private FieldDiff(DiffRules rules) {
    this.rules = rules;
  }

  static List<Difference.Change> between(Field a, Field b, DiffRules rules) {
    FieldDiff diff = new FieldDiff(rules);
    diff.compare("", a, b);
    return List.copyOf(diff.changes);
  }

  /** The bits of what is compared, so that a longer port number makes no longer message. */
  static int comparedBits(Field field, DiffRules rules) {
    if (field.children().isEmpty()) {
      return field.width();
    }
    int bits = field.shape() == Shape.LIST ? field.children().get(0).offset() - field.offset() : 0;
    for (Field child : field.children()) {
      bits += rules.compares(child) ? comparedBits(child, rules) : 0;
    }
    return bits;
  }

  private void compare(String path, @Nullable Field a, @Nullable Field b) {
    Field either = requireNonNull(a != null ? a : b);
    if (changes.size() >= MAX_CHANGES) {
      return;
    }
    if (a == null || b == null) {
      // Even a field whose value is left out must be there in both, unless the user said otherwise.
      if (!rules.isIgnored(either.name())) {
        changes.add(new Difference.Change(path, either.offset(), show(a), show(b)));
      }
    } else if (path.isEmpty() || rules.compares(either)) {
      if (!Objects.equals(a.value(), b.value())) {
        changes.add(changeOf(path, a, b));
      }
      compareChildren(path.isEmpty() || a.shape() == Shape.LIST ? path : path + ".", a, b);
    }
  }

  private void compareChildren(String prefix, Field a, Field b) {
    Map<String, Field> inB = new LinkedHashMap<>();
    b.children().forEach(child -> inB.put(child.name(), child));
    for (Field child : a.children()) {
      compare(prefix + child.name(), child, inB.remove(child.name()));
    }
    inB.values().forEach(child -> compare(prefix + child.name(), null, child));
  }

  /** Long runs of undecoded bits are shown from the byte in which they part. */
  private Difference.Change changeOf(String path, Field a, Field b) {
    if (a.value() instanceof Bits left
        && b.value() instanceof Bits right
        && !rules.display().hides(a)
        && !rules.display().hides(b)) {
      int bit = 8 * Math.max(0, Arrays.mismatch(left.toByteArray(), right.toByteArray()));
      return new Difference.Change(
          path + " from bit " + bit, a.offset() + bit, excerpt(left, bit), excerpt(right, bit));
    }
    return new Difference.Change(path, a.offset(), show(a), show(b));
  }

  private static String excerpt(Bits bits, int start) {
    int left = bits.length() - start;
    return left <= 0
        ? "(ended)"
        : BitEdits.slice(bits, start, Math.min(left, 128)).toHex() + (left > 128 ? "..." : "");
  }

  private String show(@Nullable Field field) {
    if (field == null) {
      return Difference.Change.ABSENT;
    }
    Field shown = rules.display().show(field);
    return shown.value() instanceof Long index
        ? Summary.valueOf(shown)
            + rules
                .display()
                .find(shown.meaning(), index.intValue())
                .map(name -> " (" + Printable.escape(name) + ")")
                .orElse("")
        : Summary.valueOf(shown);
  }
}
