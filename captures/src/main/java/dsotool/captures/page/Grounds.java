package dsotool.captures.page;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.protocol.pc.message.Message;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** The mesh of the map that each connection loaded. A map that many load is in the page once. */
final class Grounds {
  private final Function<String, float[]> meshOf;
  private final Map<String, float[]> meshes = new HashMap<>();
  private final Map<Integer, String> mapOfConnection = new HashMap<>();

  Grounds(Function<String, float[]> meshOf) {
    this.meshOf = meshOf;
  }

  void see(Captured message, Part part) {
    if (part.value() instanceof Message.MapLoad load) {
      String map = load.map().toLowerCase(Locale.ROOT);
      float[] mesh = meshes.containsKey(map) ? meshes.get(map) : meshOf.apply(map);
      if (mesh.length > 0) {
        meshes.put(map, mesh);
        mapOfConnection.put(message.conversation().number(), map);
      }
    }
  }

  Map<String, Object> plain() {
    return Map.of("meshes", meshes, "mapOfConnection", mapOfConnection);
  }
}
