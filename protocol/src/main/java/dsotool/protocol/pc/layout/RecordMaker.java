package dsotool.protocol.pc.layout;

import dsotool.protocol.wire.Bits;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes a Java record from the values of its components' names. A component whose field is missing
 * or of another kind is null if it may be, and otherwise zero or empty.
 */
public final class RecordMaker<R> {
  private interface Converter {
    @Nullable Object from(@Nullable Object value);
  }

  private record Component(
      String name, boolean isInline, boolean isNullable, Converter converter) {}

  /** Where each component lies among the values of one layout, or -1. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Places(Map<String, Integer> slots, int[] ofComponents) {}

  private static final Holder NOTHING = name -> null;

  private static final Map<Type, Scalar> SCALARS =
      Map.ofEntries(
          Map.entry(boolean.class, Scalar.BIT),
          Map.entry(Boolean.class, Scalar.BIT),
          Map.entry(int.class, Scalar.I32),
          Map.entry(Integer.class, Scalar.I32),
          Map.entry(long.class, Scalar.U64),
          Map.entry(Long.class, Scalar.U64),
          Map.entry(float.class, Scalar.F32),
          Map.entry(Float.class, Scalar.F32),
          Map.entry(double.class, Scalar.F64),
          Map.entry(String.class, Scalar.STR),
          Map.entry(Bits.class, Scalar.BLOB));

  private final Constructor<R> constructor;
  private final Component[] components;

  /** For the layout that was met last. Two threads may each make one. */
  private @Nullable Places places;

  public RecordMaker(Class<R> type) {
    RecordComponent[] parts = type.getRecordComponents();
    components = Arrays.stream(parts).map(RecordMaker::componentOf).toArray(Component[]::new);
    try {
      constructor =
          type.getDeclaredConstructor(
              Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new));
      constructor.setAccessible(true);
    } catch (NoSuchMethodException e) {
      throw new LinkageError(type.getName(), e);
    }
  }

  public R make(Holder values) {
    @Nullable Object[] arguments = new Object[components.length];
    for (int i = 0; i < arguments.length; i++) {
      Component component = components[i];
      Object value = values instanceof Values read ? valueOf(i, read) : values.get(component.name);
      boolean isMissing = component.isNullable && value == null;
      arguments[i] =
          isMissing ? null : component.converter.from(component.isInline ? values : value);
    }
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(constructor.getName(), e);
    }
  }

  @SuppressWarnings("ReferenceEquality") // Comparing the maps would cost more than it saves.
  private @Nullable Object valueOf(int component, Values values) {
    Places known = places;
    if (known == null || known.slots != values.slots()) {
      known =
          new Places(
              values.slots(),
              Arrays.stream(components)
                  .mapToInt(each -> values.slots().getOrDefault(each.name, -1))
                  .toArray());
      places = known;
    }
    int slot = known.ofComponents[component];
    return slot < 0 ? null : values.at(0, slot);
  }

  private static Component componentOf(RecordComponent part) {
    boolean isInline = part.isAnnotationPresent(Inline.class);
    return new Component(
        // An inline record is there if its first field is.
        isInline ? part.getType().getRecordComponents()[0].getName() : part.getName(),
        isInline,
        part.getAnnotatedType().isAnnotationPresent(Nullable.class),
        converterTo(part.getGenericType()));
  }

  private static Converter converterTo(Type type) {
    Scalar scalar = SCALARS.get(type);
    if (scalar != null) {
      return value -> {
        // A peer chooses the value, so one that has outgrown the component must not throw.
        Object converted =
            scalar == Scalar.I32 && value instanceof Number number && !(value instanceof Integer)
                ? (Object) (int) number.doubleValue()
                : scalar.convert(value);
        return converted != null ? converted : scalar.zero;
      };
    }
    if (type instanceof ParameterizedType generic) {
      Converter element = converterTo(generic.getActualTypeArguments()[0]);
      return generic.getRawType() == Optional.class
          ? value -> optionalOf(value, element)
          : value -> listOf(value, element);
    }
    RecordMaker<?> maker = new RecordMaker<>((Class<?>) type);
    return value -> maker.make(value instanceof Holder values ? values : NOTHING);
  }

  private static Object optionalOf(@Nullable Object value, Converter element) {
    return value instanceof Holder values && !Boolean.FALSE.equals(values.get("present"))
        ? Optional.ofNullable(element.from(values))
        : Optional.empty();
  }

  private static Object listOf(@Nullable Object value, Converter element) {
    if (!(value instanceof List<?> list) || list.isEmpty()) {
      return List.of();
    }
    List<@Nullable Object> converted = new ArrayList<>(list.size());
    list.forEach(each -> converted.add(element.from(each)));
    return Collections.unmodifiableList(converted);
  }
}
