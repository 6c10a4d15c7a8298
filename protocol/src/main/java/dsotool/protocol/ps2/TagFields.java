package dsotool.protocol.ps2;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The fields of a body. Keys ignore case, and the first of two duplicates wins. */
public record TagFields(List<Tag> tags) {
  public TagFields {
    tags = List.copyOf(tags);
  }

  public static TagFields parse(String body) {
    return new TagFields(TagScanner.scan(body));
  }

  public Optional<String> find(String key) {
    for (Tag tag : tags) {
      if (tag.key().equalsIgnoreCase(key)) {
        return Optional.of(tag.value());
      }
    }
    return Optional.empty();
  }

  public boolean has(String key) {
    return find(key).isPresent();
  }

  /** Empty if the key is absent. */
  public String text(String key) {
    return find(key).orElse("");
  }

  /** Zero if the key is absent. */
  public int number(String key) {
    return TagValues.number(text(key));
  }

  /** Each key with its value, in wire order. */
  public Map<String, String> toMap() {
    Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    Map<String, String> values = new LinkedHashMap<>();
    for (Tag tag : tags) {
      if (!tag.isLooseText() && seen.add(tag.key())) {
        values.put(tag.key(), tag.value());
      }
    }
    return values;
  }

  /** Leaves the values out, since one may be a password. */
  @Override
  public String toString() {
    return toMap().keySet().toString();
  }
}
