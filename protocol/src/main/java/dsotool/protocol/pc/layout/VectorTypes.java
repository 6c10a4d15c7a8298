package dsotool.protocol.pc.layout;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code vec3} and {@code vec4}, the two records that the notation itself has. */
final class VectorTypes {
  private static final Map<String, RecordDefinition> BY_NAME =
      Map.of("vec3", of("vec3", "x", "y", "z"), "vec4", of("vec4", "x", "y", "z", "w"));

  private VectorTypes() {}

  static @Nullable RecordDefinition named(String name) {
    return BY_NAME.get(name);
  }

  private static RecordDefinition of(String name, String... axes) {
    Place place = new Place(name, 1, 1);
    TypeName real = new TypeName.Simple(Scalar.F32);
    return new RecordDefinition(
        name,
        Arrays.stream(axes)
            .map(axis -> new Member(axis, real, null, List.of(), null, place))
            .toList(),
        List.of(),
        place);
  }
}
