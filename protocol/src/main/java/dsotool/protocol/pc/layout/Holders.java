package dsotool.protocol.pc.layout;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Asks a Java value for a field by name, so that it can be written by any layout. */
public final class Holders {
  private interface Getter {
    @Nullable Object get(Object holder) throws ReflectiveOperationException;
  }

  private static final ClassValue<Map<String, Getter>> GETTERS =
      new ClassValue<>() {
        @Override
        protected Map<String, Getter> computeValue(Class<?> type) {
          return type.isRecord() ? gettersOf(type) : Map.of();
        }
      };

  /**
   * All that a command is written from.
   *
   * @param actorField the name under which the layout has the actor, if it does
   */
  public record Parts(
      @Nullable String actorField, int actor, Object body, @Nullable Object suffix) {}

  /**
   * Asks for one field, and remembers how the last class gave it, since it is nearly always the
   * next.
   */
  static final class Reader {
    private record Binding(Class<?> type, Getter getter) {}

    private final String name;

    // Two threads may each make one.
    private @Nullable Binding ofBody;
    private @Nullable Binding ofSuffix;

    Reader(String name) {
      this.name = name;
    }

    @Nullable Object read(Object holder) {
      if (!(holder instanceof Parts parts)) {
        return fromBody(holder);
      }
      if (name.equals(parts.actorField)) {
        return parts.actor;
      }
      Object value = fromBody(parts.body);
      return value != null || parts.suffix == null ? value : fromSuffix(parts.suffix);
    }

    private @Nullable Object fromBody(Object holder) {
      Binding binding = ofBody;
      if (binding == null || binding.type != holder.getClass()) {
        binding = new Binding(holder.getClass(), getterOf(holder.getClass(), name));
        ofBody = binding;
      }
      return call(binding.getter, holder, name);
    }

    private @Nullable Object fromSuffix(Object holder) {
      Binding binding = ofSuffix;
      if (binding == null || binding.type != holder.getClass()) {
        binding = new Binding(holder.getClass(), getterOf(holder.getClass(), name));
        ofSuffix = binding;
      }
      return call(binding.getter, holder, name);
    }
  }

  private Holders() {}

  /** Null if the holder has no such field. It is a record, an {@code Optional} or a Holder. */
  public static @Nullable Object get(Object holder, String name) {
    return call(getterOf(holder.getClass(), name), holder, name);
  }

  private static @Nullable Object call(Getter getter, Object holder, String name) {
    try {
      return getter.get(holder);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }

  private static Getter getterOf(Class<?> type, String name) {
    if (type == Optional.class) {
      return name.equals("present")
          ? holder -> ((Optional<?>) holder).isPresent()
          : holder ->
              ((Optional<?>) holder)
                  .map(value -> value instanceof Record ? get(value, name) : value)
                  .orElse(null);
    }
    return Holder.class.isAssignableFrom(type)
        ? holder -> ((Holder) holder).get(name)
        : GETTERS.get(type).getOrDefault(name, holder -> null);
  }

  private static Map<String, Getter> gettersOf(Class<?> type) {
    Map<String, Getter> getters = new HashMap<>();
    for (RecordComponent component : type.getRecordComponents()) {
      Method accessor = component.getAccessor();
      accessor.setAccessible(true);
      if (component.isAnnotationPresent(Inline.class)) {
        GETTERS
            .get(component.getType())
            .forEach(
                (name, inner) ->
                    getters.put(
                        name,
                        holder -> {
                          Object part = accessor.invoke(holder);
                          return part == null ? null : inner.get(part);
                        }));
      } else {
        getters.put(component.getName(), accessor::invoke);
      }
    }
    for (Method method : type.getDeclaredMethods()) {
      if (method.isAnnotationPresent(Derived.class)) {
        method.setAccessible(true);
        getters.put(method.getName(), method::invoke);
      }
    }
    return getters;
  }
}
