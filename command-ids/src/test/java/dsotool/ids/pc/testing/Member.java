package dsotool.ids.pc.testing;

import dsotool.protocol.pc.layout.FieldForm;
import dsotool.protocol.pc.layout.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A field as a member of a C++ class. */
final class Member {
  /** A condition in C++, and the same for a message that is being written. */
  record Guard(String code, Predicate<Draw> holds) {}

  final String name;
  final FieldForm field;
  final Reader reader;
  final @Nullable Guard guard;

  /** The constants that conditions compare it with. */
  private final List<Long> telling = new ArrayList<>();

  Member(String name, FieldForm field, Reader reader, @Nullable Guard guard) {
    this.name = name;
    this.field = field;
    this.reader = reader;
    this.guard = guard;
  }

  void comparedWith(long constant) {
    telling.add(constant);
  }

  long valueIn(Draw draw) {
    return draw.values.getOrDefault(this, 0L);
  }

  void write(Draw draw) {
    forget(draw);
    if (guard != null && !guard.holds.test(draw)) {
      return;
    }
    if (telling.isEmpty()) {
      reader.writer().accept(draw);
      return;
    }
    int width = LeafReaders.width(((Form.Leaf) field.form()).scalar());
    int choice = draw.random.nextInt(telling.size() + 1);
    long other = width == 1 ? draw.random.nextInt(2) : draw.random.nextInt(100);
    draw.values.put(
        this, draw.put(width > 1 && choice < telling.size() ? telling.get(choice) : other, width));
  }

  private void forget(Draw draw) {
    draw.values.remove(this);
    reader.members().forEach(member -> member.forget(draw));
  }
}
