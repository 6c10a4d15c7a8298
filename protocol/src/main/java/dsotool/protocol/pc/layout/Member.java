package dsotool.protocol.pc.layout;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field as it is written.
 *
 * @param name null for {@code *Record}
 * @param preset the default, as it is written
 */
record Member(
    @Nullable String name,
    TypeName type,
    @Nullable Literal preset,
    List<Mark> marks,
    @Nullable Condition condition,
    Place place) {}
