package dsotool.protocol.wire;

import static dsotool.protocol.wire.Types.U8;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A family of records whose first byte, {@code id}, says which member follows. */
public final class Union<T> implements Layout<T> {
  private record Member<M>(int id, String name, Class<M> type, Layout<M> layout) {}

  @SuppressWarnings({"unchecked", "rawtypes"}) // Java makes no generic array.
  private final @Nullable Member<? extends T>[] byId = new Member[256];

  private final Map<Class<?>, Member<? extends T>> byClass = new HashMap<>();
  private final Function<T, Integer> idOf = this::idOf;

  public <M extends T> Union<T> with(int id, Class<M> type, Layout<M> layout) {
    Member<M> member = new Member<>(id, type.getSimpleName(), type, layout);
    byId[id] = member;
    byClass.put(type, member);
    if (type.isSealed()) {
      Arrays.stream(type.getPermittedSubclasses())
          .forEach(subclass -> byClass.put(subclass, member));
    }
    return this;
  }

  public boolean has(int id) {
    return id >= 0 && byId[id] != null;
  }

  public int idOf(T value) {
    return requireNonNull(byClass.get(value.getClass()), value.getClass().getName()).id();
  }

  @Override
  public T describe(Fields<T> f) {
    return describeBody(f, f.field("id", U8, idOf));
  }

  /** What follows the id, for a layout that reads the id itself. */
  public T describeBody(Fields<T> f, int id) {
    Member<? extends T> member = byId[id];
    if (member == null) {
      throw new MalformedException(String.format("0x%02X is no known message id", id));
    }
    return describe(f, member);
  }

  private <M extends T> M describe(Fields<T> f, Member<M> member) {
    f.note("message", member.name());
    return f.variant(member.type(), member.layout());
  }

  /** The id of the member of this name, if there is one. */
  public OptionalInt idNamed(String name) {
    return byClass.values().stream()
        .filter(member -> member.name.equals(name))
        .mapToInt(Member::id)
        .findFirst();
  }
}
