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

  private Holders() {}

  /** Null if the holder has no such field. It is a record, an {@code Optional} or a Holder. */
  public static @Nullable Object get(Object holder, String name) {
    if (holder instanceof Values values) {
      return values.get(name);
    }
    Getter getter = GETTERS.get(holder.getClass()).get(name);
    if (getter != null) {
      try {
        return getter.get(holder);
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(name, e);
      }
    }
    if (holder instanceof Optional<?> optional) {
      if (name.equals("present")) {
        return optional.isPresent();
      }
      return optional.map(value -> value instanceof Record ? get(value, name) : value).orElse(null);
    }
    return holder instanceof Holder named ? named.get(name) : null;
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
