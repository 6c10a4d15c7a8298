package dsotool.db.map;

import dsotool.db.template.Catalog;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The signals and events of all maps, and the templates of their props. */
public record MapScripts(List<Signal> signals, List<MapEvent> events, Catalog<PropKind> props) {
  /** Those that apply on one map. */
  public MapScripts on(MapAccess access) {
    Set<String> names = access.names();
    Predicate<Set<String>> here = maps -> maps.isEmpty() || !Collections.disjoint(maps, names);
    return new MapScripts(
        signals.stream().filter(signal -> here.test(signal.maps())).toList(),
        events.stream().filter(event -> here.test(event.maps())).toList(),
        props);
  }
}
