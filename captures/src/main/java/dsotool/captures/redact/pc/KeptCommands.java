package dsotool.captures.redact.pc;

import dsotool.captures.traffic.Part;
import dsotool.captures.view.Filter;
import java.util.Set;

/**
 * The commands whose undecoded bits a redaction keeps.
 *
 * @param names as {@link Filter#plain(String)} spells them
 */
public record KeptCommands(Set<String> names, Set<Long> ids) {
  public static final KeptCommands NONE = new KeptCommands(Set.of(), Set.of());

  boolean includes(Part part) {
    return part.fields()
        .child("commandId")
        .filter(
            id ->
                id.value() instanceof Long number
                    && (ids.contains(number) || names.contains(Filter.plain(part.name()))))
        .isPresent();
  }
}
