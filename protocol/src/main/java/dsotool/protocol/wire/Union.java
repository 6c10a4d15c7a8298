package dsotool.protocol.wire;

import static dsotool.protocol.wire.Types.U8;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** A family of records whose first byte, {@code id}, says which member follows. */
public final class Union<T> implements Layout<T> {
  private record Member<M>(int id, Class<M> type, Layout<M> layout) {}

  private final Map<Integer, Member<? extends T>> byId = new HashMap<>();
  private final Map<Class<?>, Member<? extends T>> byClass = new HashMap<>();

  public <M extends T> Union<T> with(int id, Class<M> type, Layout<M> layout) {
    Member<M> member = new Member<>(id, type, layout);
    byId.put(id, member);
    byClass.put(type, member);
    if (type.isSealed()) {
      Arrays.stream(type.getPermittedSubclasses())
          .forEach(subclass -> byClass.put(subclass, member));
    }
    return this;
  }

  public boolean has(int id) {
    return byId.containsKey(id);
  }

  public int idOf(T value) {
    return requireNonNull(byClass.get(value.getClass()), value.getClass().getName()).id();
  }

  @Override
  public T describe(Fields<T> f) {
    return describeBody(f, f.field("id", U8, this::idOf));
  }

  /** What follows the id, for a layout that reads the id itself. */
  public T describeBody(Fields<T> f, int id) {
    Member<? extends T> member = byId.get(id);
    if (member == null) {
      throw new MalformedException(String.format("0x%02X is no known message id", id));
    }
    return describe(f, member);
  }

  private <M extends T> M describe(Fields<T> f, Member<M> member) {
    f.note("message", member.type().getSimpleName());
    return f.variant(member.type(), member.layout());
  }
}
